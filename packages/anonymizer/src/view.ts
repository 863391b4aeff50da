import { originsOf, undisguise } from "./disguise.js";
import { hanKey, latinKey, letterOf, mayPrecede, ownersOf } from "./label-index.js";
import { PLACEHOLDER } from "./placeholders.js";

/** The text as finders read it, with a few facts that let most of them return at once. */
export interface View {
  /** Look-alike characters are folded to ASCII, invisible ones are gone and placeholders are blanked. */
  text: string;
  /** Where each character of `text` starts in the input. Absent when nothing moved. */
  origins: number[] | undefined;
  /** The most digits in one number, counted across short gaps such as ") " and " - ". */
  longestNumber: number;
  /** The longest run of ASCII characters without a space. */
  longestToken: number;
  hasHan: boolean;
  /** Pairs of an offset where a label may start, and the bits of the lists that it may be in. */
  labels: number[];
}

/** Fills the place of a placeholder: ASCII's substitute character, which no finder takes for part of a value. */
export const BLANK = 0x1a;

export function isHan(code: number): boolean {
  return code >= 0x3400 && code <= 0x9fff;
}

function survey(text: string, origins: number[] | undefined): View {
  const labels: number[] = [];
  let longestNumber = 0;
  let longestToken = 0;
  let hasHan = false;
  for (let at = 0, digits = 0, lastDigit = 0, token = 0, key = 0, previous = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    key = latinKey(key, letterOf(code));
    // The sign bit zeroes the count at a space. A branch here would be mispredicted at every word.
    token = code < 127 ? (token + 1) & ((32 - code) >> 31) : 0;
    if (token > longestToken) longestToken = token;
    if (ownersOf(key)) {
      const next = at + 1 < text.length ? text.charCodeAt(at + 1) : 0;
      if (mayPrecede(key, next)) labels.push(key < 1024 ? at - 1 : at - 2, ownersOf(key));
    } else if ((code - 48) >>> 0 <= 9) {
      digits = at - lastDigit > 4 ? 1 : digits + 1;
      lastDigit = at;
      if (digits > longestNumber) longestNumber = digits;
    } else if (isHan(code)) {
      hasHan = true;
      const owners = ownersOf(hanKey(previous, code));
      if (owners && at > 0) labels.push(at - 1, owners);
    }
    previous = code;
  }
  return { text, origins, longestNumber, longestToken, hasHan, labels };
}

export function viewOf(input: string): View {
  let text = undisguise(input);
  const origins = text.length === input.length ? undefined : originsOf(input);
  if (text.includes("["))
    text = text.replace(PLACEHOLDER, (placeholder) => String.fromCharCode(BLANK).repeat(placeholder.length));
  return survey(text, origins);
}

/** Turns offsets in the view into offsets in the input. Invisible characters inside the range go with it. */
export function inputRange(origins: number[], input: string, start: number, end: number): [number, number] {
  const last = origins[end - 1] as number;
  return [origins[start] as number, last + ((input.codePointAt(last) as number) > 0xffff ? 2 : 1)];
}
