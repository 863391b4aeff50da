import type { Language } from "./language.js";

export type Verdict = "lasting" | "volatile" | "unclear";

/** Weighs the signs in one clause. Where they conflict, the lasting reading wins unless the wording rules it out. */
export function judgeClause(clause: string, language: Language): Verdict {
  const text = clause.replace(language.unstated, "").trim();
  if (language.permanent.test(text)) return "lasting";
  if (language.oneOccasion.test(text)) return "volatile";
  // "Usually has 3 lessons left by Friday" is a habit; "has 3 lessons left with the tutor she likes" is a count.
  const habitAt = text.search(language.habit);
  const stated = habitAt < 0 ? text : text.slice(0, habitAt);
  if (language.relativeTime.test(stated) || language.state.test(stated)) return "volatile";
  if (habitAt >= 0 || language.timeless.test(text)) return "lasting";
  if (language.event.test(text)) return "volatile";
  if (language.episodic.test(text)) {
    if (language.lifeStory.test(text)) return "lasting";
    if (language.particular.test(text)) return "volatile";
  }
  return language.describes.test(text) ? "lasting" : "unclear";
}
