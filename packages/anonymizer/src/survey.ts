import { hanKey, latinKey, letterOf, mayPrecede, ownersOf } from "./label-index.js";
import { isDigit } from "./signs.js";
import type { View } from "./view.js";

// The passes that fill in a view's facts.

function noteLabel(view: View, at: number, lists: number): void {
  view.labels.push(at, lists);
  view.mentions |= lists;
}

/** Notes the Latin labels and the longest token. */
export function surveyAscii(view: View): void {
  const { codes, length } = view;
  let longest = 0;
  for (let at = 0, token = 0, key = 0; at < length; at++) {
    const code = codes[at] as number;
    // The sign bits zero the count outside "!" to "~". A branch here would be mispredicted at every word.
    token = (token + 1) & (((32 - code) & (code - 127)) >> 31);
    longest = Math.max(longest, token);
    key = latinKey(key, letterOf(code));
    const lists = ownersOf(key);
    if (lists && mayPrecede(key, codes[at + 1] as number)) noteLabel(view, at - (key < 1024 ? 1 : 2), lists);
  }
  view.longestToken = longest;
}

export function surveyHan(view: View): void {
  const { codes, length } = view;
  for (let at = 0; at < length - 1; at++) {
    const code = codes[at] as number;
    const lists = code >= 0x3400 ? ownersOf(hanKey(code, codes[at + 1] as number)) : 0;
    if (lists) noteLabel(view, at, lists);
  }
}

const LONGEST_GAP = 3;

export function surveyNumbers(view: View): void {
  const { codes, length } = view;
  for (let at = 0; at < length; at++) {
    if (!isDigit(codes[at] as number)) continue;
    const start = at;
    let end = at;
    let count = 0;
    for (; at < length && at <= end + LONGEST_GAP; at++) {
      if (!isDigit(codes[at] as number)) continue;
      end = at + 1;
      count++;
    }
    view.numbers.push({ start, end, count });
    view.longestNumber = Math.max(view.longestNumber, count);
    at--;
  }
}
