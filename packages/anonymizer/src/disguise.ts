import { SIGNS, sign } from "./signs.js";

const INVISIBLE = `\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u20e3\ufe00-\ufe0f\ufeff`;
const LOOK_ALIKE = `\u00a0\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u2000-\u200a\u2010-\u2013\u2018\u2019\u202f\u2212\u2460-\u2468\u24b6-\u24ea\u3000\ufe50-\ufe6b\uff01-\uff5e`;
// The two surrogates lead the mathematical alphabets and the invisible tag characters.
export const DISGUISE: number = sign(`${INVISIBLE}${LOOK_ALIKE}\ud835\udb40`);
const IS_INVISIBLE = new RegExp(String.raw`[${INVISIBLE}]|\udb40`);
const plainForms = new Map<number, string>();

function plainFormOf(code: number): string {
  const char = String.fromCodePoint(code);
  if (IS_INVISIBLE.test(char)) return "";
  if (code >= 0x660 && code <= 0x6f9) return String(code & 0xf);
  if (code >= 0x966 && code <= 0x96f) return String(code - 0x966);
  if ((code >= 0x2010 && code <= 0x2013) || code === 0x2212) return "-";
  if (code === 0x2018 || code === 0x2019) return "'";
  return char.normalize("NFKC").charAt(0);
}

function eachDisguise(text: string, visit: (start: number, end: number, plain: string) => void): void {
  const { length } = text;
  for (let start = 0; start < length; start++) {
    if (!((SIGNS[text.charCodeAt(start)] as number) & DISGUISE)) continue;
    const code = text.codePointAt(start) as number;
    if (code === 0xd835 || code === 0xdb40 || code > 0xe007f) continue;
    const end = start + (code > 0xffff ? 2 : 1);
    let plain = plainForms.get(code);
    if (plain === undefined) {
      plain = plainFormOf(code);
      plainForms.set(code, plain);
    }
    visit(start, end, plain);
  }
}

/** Folds full-width and other look-alike characters, and drops invisible ones. Never lengthens the text. */
export function undisguise(text: string): string {
  let result = "";
  let copied = 0;
  eachDisguise(text, (start, end, plain) => {
    result += text.slice(copied, start) + plain;
    copied = end;
  });
  return copied === 0 ? text : result + text.slice(copied);
}

/** Where in a text each character of its undisguised form comes from. */
export function originsOf(text: string): number[] {
  const origins: number[] = [];
  let at = 0;
  eachDisguise(text, (start, end, plain) => {
    while (at < start) origins.push(at++);
    if (plain) origins.push(start);
    at = end;
  });
  while (at < text.length) origins.push(at++);
  return origins;
}
