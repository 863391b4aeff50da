import type { View } from "../view.js";

export type Report = (start: number, end: number) => void;

/**
 * Reports the ranges of `view.text` that hold one kind of personal data, in any order.
 * To stay linear, a repetition in a finder's expression is either bounded or can start only once in a run.
 */
export type Finder = (view: View, report: Report) => void;

/** Visits each match of a global expression. The visitor may move `lastIndex` forwards from the match's start. */
export function eachMatch(pattern: RegExp, text: string, visit: (match: RegExpExecArray, end: number) => void): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) visit(match, pattern.lastIndex);
}

/** Reports each match of a global expression, or just its first group, which must come last in the match. */
export function reportMatches(pattern: RegExp, text: string, report: Report): void {
  eachMatch(pattern, text, (match, end) => report(end - (match[1] ?? match[0]).length, end));
}

/** What a sticky expression matches at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export type Test = (text: string, at: number) => boolean;

/** A test of what starts at an offset. */
export function followedBy(source: string, flags = "i"): Test {
  const pattern = new RegExp(source, `${flags}y`);
  return (text, at) => {
    pattern.lastIndex = at;
    return pattern.test(text);
  };
}

/** A test of what ends at an offset. */
export function precededBy(source: string, flags = "i"): Test {
  return followedBy(`(?<=${source})`, flags);
}

/** Gives the end of what matches at an offset, or the offset itself. */
export function skipper(source: string, flags = ""): (text: string, at: number) => number {
  const pattern = new RegExp(source, `${flags}y`);
  return (text, at) => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : at;
  };
}

export function digitsOf(text: string): string {
  return text.replace(/\D+/g, "");
}
