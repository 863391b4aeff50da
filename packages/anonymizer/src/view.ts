import { DISGUISE, originsOf, undisguise } from "./disguise.js";
import { AnonymizerError } from "./errors.js";
import { PLACEHOLDER } from "./placeholders.js";
import { HAN, SIGNS, sign } from "./signs.js";
import type { Span } from "./spans.js";
import { surveyAscii, surveyHan, surveyNumbers } from "./survey.js";

/** A text, and its character codes for the loops that read all of it. A 0 follows the last code. */
export interface Characters {
  text: string;
  codes: Uint16Array;
  /** The text's. Asking the string is slow where strings of many inner kinds pass by. */
  length: number;
}

/** A number, which runs on across short gaps such as ") " and " - ". */
export interface Digits {
  start: number;
  end: number;
  count: number;
}

/**
 * The text as finders read it, with a few facts that let most of them return at once. Look-alike characters are folded
 * to ASCII, invisible ones are gone and placeholders are blanked. A view is good only until the next one is made.
 */
export interface View extends Characters {
  /** The text as it was given. */
  input: string;
  /** The bits of the signs that its characters give. */
  signs: number;
  /** The bits of the lists of labels that it may mention. */
  mentions: number;
  /** Pairs of an offset where a label may start, and the bits of the lists that it may be in. */
  labels: number[];
  numbers: Digits[];
  /** The most digits in one number. */
  longestNumber: number;
  /** The longest run of ASCII characters without a space. */
  longestToken: number;
}

/** Fills the place of a placeholder: ASCII's substitute character, which no finder takes for part of a value. */
export const BLANK = 0x1a;
const DIGIT = sign("0-9");
const BRACKET = sign("[");
/** All but very long texts take turns with one array. */
const SHARED_CODES = new Uint16Array(0x4000);

export function isHan(code: number): boolean {
  return code >= 0x3400 && code <= 0x9fff;
}

/** Whether a range is empty, or holds nothing but placeholders. */
export function isBlank({ codes }: View, start: number, end: number): boolean {
  let at = start;
  while (at < end && codes[at] === BLANK) at++;
  return at >= end;
}

/** Returns the text's signs. */
function copyCodes(text: string, codes: Uint16Array): number {
  const { length } = text;
  let signs = 0;
  codes[length] = 0;
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    codes[at] = code;
    signs |= SIGNS[code] as number;
  }
  return signs;
}

function blankPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, (placeholder) => String.fromCharCode(BLANK).repeat(placeholder.length));
}

export function viewOf(input: string): View {
  if (typeof input !== "string") {
    throw new AnonymizerError("invalid_text", `Expected a string to scan, but got ${typeof input}.`);
  }
  const codes = input.length < SHARED_CODES.length ? SHARED_CODES : new Uint16Array(input.length + 1);
  let signs = copyCodes(input, codes);
  let text = signs & DISGUISE ? undisguise(input) : input;
  if (text !== input) signs = copyCodes(text, codes);
  if (signs & BRACKET) {
    text = blankPlaceholders(text);
    signs = copyCodes(text, codes);
  }
  const view: View = {
    text,
    codes,
    length: text.length,
    input,
    signs,
    mentions: 0,
    labels: [],
    numbers: [],
    longestNumber: 0,
    longestToken: 0,
  };
  surveyAscii(view);
  if (signs & HAN) surveyHan(view);
  if (signs & DIGIT) surveyNumbers(view);
  return view;
}

/** Turns offsets in the view into offsets in the input. Invisible characters inside a range go with it. */
export function placeInInput<Range extends Span>({ length, input }: View, spans: Range[]): Range[] {
  if (spans.length === 0 || length === input.length) return spans;
  const origins = originsOf(input);
  for (const span of spans) {
    const last = origins[span.end - 1] as number;
    span.start = origins[span.start] as number;
    span.end = last + ((input.codePointAt(last) as number) > 0xffff ? 2 : 1);
  }
  return spans;
}
