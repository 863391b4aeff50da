import { type Language, shows } from "./language.js";

export type Verdict = "lasting" | "volatile" | "unclear";

const warm = new Set<Language>();

/**
 * V8 first builds bytecode for a pattern, which for these takes far longer than the machine code that
 * follows. A long text makes it skip that step.
 */
function warmUp(language: Language): void {
  const long = (language.space || "。").repeat(1000);
  for (const sign of Object.values(language).filter(Array.isArray).flat()) sign.test(long);
  warm.add(language);
}

/** Weighs the signs in one clause. Where they conflict, the lasting reading wins unless the wording rules it out. */
export function judgeClause(clause: string, language: Language): Verdict {
  if (!warm.has(language)) warmUp(language);
  const text = clause.replace(language.unstated, "").trim().toLowerCase();
  if (shows(text, language.permanent)) return "lasting";
  if (shows(text, language.oneOccasion)) return "volatile";
  // "Usually has 3 lessons left by Friday" is a habit; "has 3 lessons left with the tutor she likes" is a count.
  const habits = language.habit.map((sign) => text.search(sign)).filter((at) => at >= 0);
  const stated = text.slice(0, Math.min(...habits));
  if (shows(stated, language.relativeTime) || shows(stated, language.state)) return "volatile";
  if (habits.length > 0 || shows(text, language.timeless)) return "lasting";
  if (shows(text, language.event)) return "volatile";
  if (shows(text, language.episodic)) {
    if (shows(text, language.lifeStory)) return "lasting";
    if (shows(text, language.particular)) return "volatile";
  }
  return shows(text, language.describes) ? "lasting" : "unclear";
}
