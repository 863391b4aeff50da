import type { Language } from "./language.js";

/** `event` is volatile too, but a habit earlier in the sentence accounts for it. `unclear` goes with its neighbours. */
export type Verdict = "lasting" | "volatile" | "event" | "unclear";

function firstOf(text: string, ...patterns: RegExp[]): number {
  return Math.min(...patterns.map((pattern) => pattern.exec(text)?.index ?? Number.POSITIVE_INFINITY));
}

/** Weighs the signs in one clause. Where they conflict, the lasting reading wins unless the wording rules it out. */
export function judgeClause(clause: string, language: Language): Verdict {
  const text = clause.replace(language.unstated, " ");
  if (language.permanent.test(text)) return "lasting";
  if (language.oneOccasion.test(text)) return "volatile";
  // "Usually has 3 lessons left by Friday" is a habit; "has 3 lessons left with the tutor she likes" is a count.
  const habitAt = firstOf(text, language.habit);
  const passingAt = firstOf(text, language.relativeTime, language.state);
  if (passingAt < habitAt) return "volatile";
  if (Number.isFinite(habitAt) || language.recurring.test(text)) return "lasting";
  if (language.event.test(text)) return "event";
  return language.describes.test(text) ? "lasting" : "unclear";
}
