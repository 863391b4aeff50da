import { type Language, type Parsed, ready, shows } from "./language.js";

/** `doubtful` is volatile by its grammar alone, so it yields to any neighbour that speaks of the user. */
export type Verdict = "lasting" | "volatile" | "doubtful" | "unclear";

function isGeneral(text: string, language: Language): boolean {
  return shows(text, language.habit) || shows(text, language.timeless);
}

function isParticular(text: string, language: Language): boolean {
  return shows(text, language.shortLived) || shows(text, language.anchor);
}

/** With no tense to go by, it takes both a short-lived thing and its time or amount: "a ticket on the 9:05 ferry". */
function isOccasion(text: string, language: Language): boolean {
  return shows(text, language.shortLived) && shows(text, language.anchor) && !shows(text, language.lifeStory);
}

/** Whatever happens to a thing is news. Only the comment can make it a habit, unlike in "the monthly payment failed". */
function judgeThing(text: string, { topic, comment }: Parsed, language: Language): Verdict {
  if (isGeneral(comment, language)) return "lasting";
  if (shows(comment, language.condition)) {
    const hasSubject = comment !== text;
    return hasSubject || isParticular(text, language) ? "volatile" : "doubtful";
  }
  if (!shows(comment, language.episodic) || shows(comment, language.lifeStory)) return "unclear";
  return topic === "dealing" || isParticular(comment, language) ? "volatile" : "doubtful";
}

/** What is left when no word decides: the aspect of the verb, and what the clause is about. */
function judgeGrammar(text: string, { topic, comment }: Parsed, language: Language): Verdict {
  if (shows(text, language.episodic)) {
    if (shows(text, language.lifeStory)) return "lasting";
    if (isParticular(text, language)) return "volatile";
    if (shows(text, language.errand)) return "doubtful";
  }
  if (isOccasion(text, language)) return "doubtful";
  const isOneThing = topic === "dealing" || topic === "scene";
  if (isOneThing && !shows(comment, language.defines) && !shows(comment, language.lifeStory)) return "doubtful";
  return shows(text, language.describes) ? "lasting" : "unclear";
}

/** Weighs the signs in one clause. Where they conflict, the lasting reading wins unless the wording rules it out. */
export function judgeClause(clause: string, language: Language): Verdict {
  const text = language.simplify(clause);
  if (shows(text, language.permanent)) return "lasting";
  if (shows(text, language.oneOccasion)) return "volatile";
  // "Usually has 3 lessons left by Friday" is a habit; "has 3 lessons left with the tutor she likes" is a count.
  const habits = language.habit.map((sign) => text.search(ready(sign))).filter((at) => at >= 0);
  const stated = text.slice(0, Math.min(...habits));
  if (shows(stated, language.relativeTime) || shows(stated, language.state)) return "volatile";
  const parsed = language.parse(text);
  const news = parsed.topic === "life" ? "unclear" : judgeThing(text, parsed, language);
  if (news !== "unclear") return news;
  if (habits.length > 0 || shows(text, language.timeless)) return "lasting";
  if (shows(text, language.event)) return "volatile";
  return judgeGrammar(text, parsed, language);
}
