import { PLACEHOLDER } from "./placeholders.js";

/** The text as finders read it, with a few facts that let most of them return at once. */
export interface View {
  /** Look-alike characters are folded to ASCII, invisible ones are gone and placeholders are blanked. */
  text: string;
  /** Where each character of `text` starts in the input, and where the last ends. Absent when nothing moved. */
  origins: number[] | undefined;
  /** The most digits in one number, counted across short gaps such as ") " and " - ". */
  longestNumber: number;
  /** The longest run of ASCII characters without a space. */
  longestToken: number;
  hasHan: boolean;
}

const BLANK = "\ufffc";
const INVISIBLE = String.raw`\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u20e3\ufe00-\ufe0f\ufeff`;
const LOOK_ALIKE = String.raw`\u00a0\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u2000-\u200a\u2010-\u2013\u2018\u2019\u202f\u2212\u2460-\u2468\u24b6-\u24ea\u3000\ufe50-\ufe6b\uff01-\uff5e`;
const DISGUISED = new RegExp(String.raw`[${INVISIBLE}${LOOK_ALIKE}]|\ud835[\udc00-\udfff]|\udb40[\udc00-\udc7f]`, "g");
const IS_INVISIBLE = new RegExp(String.raw`[${INVISIBLE}]|\udb40`);
const plainForms = new Map<string, string>();

function plainFormOf(char: string): string {
  const code = char.charCodeAt(0);
  if (IS_INVISIBLE.test(char)) return "";
  if (code >= 0x660 && code <= 0x6f9) return String(code & 0xf);
  if (code >= 0x966 && code <= 0x96f) return String(code - 0x966);
  if ((code >= 0x2010 && code <= 0x2013) || code === 0x2212) return "-";
  if (code === 0x2018 || code === 0x2019) return "'";
  return char.normalize("NFKC").charAt(0);
}

function plain(char: string): string {
  let form = plainForms.get(char);
  if (form === undefined) {
    form = plainFormOf(char);
    plainForms.set(char, form);
  }
  return form;
}

/** Folds full-width and other look-alike characters, and drops invisible ones. Never lengthens the text. */
export function undisguise(text: string): string {
  return text.replace(DISGUISED, plain);
}

function originsOf(input: string): number[] {
  const origins: number[] = [];
  let at = 0;
  for (const { 0: char, index } of input.matchAll(DISGUISED)) {
    while (at < index) origins.push(at++);
    if (plain(char)) origins.push(at);
    at += char.length;
  }
  while (at <= input.length) origins.push(at++);
  return origins;
}

export function isHan(code: number): boolean {
  return code >= 0x3400 && code <= 0x9fff;
}

export function viewOf(input: string): View {
  let text = undisguise(input);
  const origins = text.length === input.length ? undefined : originsOf(input);
  if (text.includes("[")) text = text.replace(PLACEHOLDER, (placeholder) => BLANK.repeat(placeholder.length));

  let longestNumber = 0;
  let longestToken = 0;
  let hasHan = false;
  for (let at = 0, digits = 0, lastDigit = 0, token = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 32 || code > 126) {
      token = 0;
      if (isHan(code)) hasHan = true;
      continue;
    }
    if (++token > longestToken) longestToken = token;
    if (code < 48 || code > 57) continue;
    digits = at - lastDigit > 4 ? 1 : digits + 1;
    lastDigit = at;
    if (digits > longestNumber) longestNumber = digits;
  }
  return { text, origins, longestNumber, longestToken, hasHan };
}

/** Turns offsets in the view into offsets in the input. Invisible characters inside the range go with it. */
export function inputRange(view: View, input: string, start: number, end: number): [number, number] {
  const { origins } = view;
  if (!origins) return [start, end];
  const last = origins[end - 1] as number;
  return [origins[start] as number, last + ((input.codePointAt(last) as number) > 0xffff ? 2 : 1)];
}
