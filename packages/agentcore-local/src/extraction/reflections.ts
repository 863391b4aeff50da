import type { Support } from "../storage/records.js";
import { cut } from "../text/sentences.js";
import type { Lesson } from "./types.js";

const HINTS_KEPT = 12;
const HINTS_SHOWN = 3;

/** The support of a lesson, with one more episode counted. */
export function withEpisode(support: Support | undefined, { hint, unresolved = false }: Lesson): Support {
  const text = cut(hint, 600);
  const hints = support?.hints ?? [];
  const episodes = (hints.find((one) => one.text === text)?.episodes ?? 0) + 1;
  // Remedies first, then the best supported, then the latest.
  const ranked = [{ text, episodes, unresolved }, ...hints.filter((one) => one.text !== text)].sort(
    (a, b) => Number(a.unresolved) - Number(b.unresolved) || b.episodes - a.episodes,
  );
  return { episodes: (support?.episodes ?? 0) + 1, hints: ranked.slice(0, HINTS_KEPT) };
}

export function reflectionText({ title, useCases }: Lesson, { episodes, hints }: Support): string {
  const remedies = hints.filter(({ unresolved }) => !unresolved).slice(0, HINTS_SHOWN);
  const shown = (remedies.length > 0 ? remedies : hints.slice(0, 1)).map(({ text }, at) =>
    at === 0 ? text : text.replace("It worked", "It also worked"),
  );
  return JSON.stringify({
    title: cut(title, 400),
    use_cases: cut(useCases, 400),
    hints: `${shown.join(" ")} Supported by ${episodes} ${episodes === 1 ? "episode" : "episodes"}.`,
    confidence: (episodes / (episodes + 2)).toFixed(2),
  });
}
