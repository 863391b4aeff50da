import type { Move } from "./compare-moves.js";
import type { Condition, GateRule } from "./settings.js";

/** A gate rule, or a condition outside the gates. */
export interface SampledRule {
  when: Condition;
  save?: GateRule["save"];
}

/** A turn under construction. */
export interface State extends Pick<Move, "facts" | "masks" | "admits" | "counts" | "names"> {
  /** The moves made, by their place in the list. */
  picks: number[];
  /** Whether some call is there only to add to the number of calls. */
  isCounted: boolean;
  /** A bit for each of `KEYS` that some move was added to meet. */
  met: number;
}

const KEYS = ["min_tools", "note", "notable", "skill_loaded", "side_effect", "tool_failed", "tool"] as const;
const PADDING = 1;

function bitsOf(has: (key: (typeof KEYS)[number]) => boolean): number {
  return KEYS.reduce((bits, key, at) => bits | (Number(has(key)) << at), 0);
}

/**
 * Tells which combinations of keys are worth meeting in one turn. Take a turn on which two policies differ, and a key
 * that only ever helps a turn to be saved. Unless the deciding rule of the policy that saves more asks for that key,
 * the turn can do without it: that policy still saves as much, and the other no more than before. So of such keys, a
 * turn needs only those of one rule. Where the policies store different calls, both must save, and it takes two rules.
 */
function worthMeeting(moves: Move[], rules: SampledRule[]): (met: number) => boolean {
  const admits = ({ save }: SampledRule): boolean => save === "personal" || save === "shared";
  const hasPlainCall = moves.some(({ facts, masks, counts }) => facts === 0n && masks === 0n && !counts.includes(0));
  const canHinder = bitsOf(
    (key) => key !== "tool" && rules.some((rule) => rule.when[key] === false || (rule.when[key] && !admits(rule))),
  );
  const unavoidable = hasPlainCall ? 0 : bitsOf((key) => key === "side_effect" || key === "tool");
  const needs = [0, ...rules.filter(admits).map(({ when }) => bitsOf((key) => Boolean(when[key])))];
  const partners = moves.some(({ counts: [before, after] }) => before !== after) ? [...new Set(needs)] : [0];
  const allowed = [
    ...new Set(needs.flatMap((need) => partners.map((other) => need | other | canHinder | unavoidable))),
  ];
  return (met) => allowed.some((keys) => (met & keys) === met);
}

/** Every combination of facts worth trying, or nothing if there are over `most`. Breadth first, so each is smallest. */
export function explore(moves: Move[], rules: SampledRule[], most: number): State[] | undefined {
  const mostCalls = Math.max(1, ...rules.map(({ when }) => when.min_tools ?? 0));
  const isWorthMeeting = worthMeeting(moves, rules);
  const served = moves.map(({ serves }) => bitsOf((key) => serves.includes(key)));
  const states: State[] = [
    { facts: 0n, masks: 0n, admits: 0n, counts: [0, 0], names: [], picks: [], isCounted: false, met: 0 },
  ];
  const seen = new Map<string, State[]>();

  for (const state of states) {
    if (states.length > most) return undefined;
    const [before = 0, after = 0] = state.counts;
    for (const [at, move] of moves.entries()) {
      const facts = state.facts | move.facts;
      // One rule is enough to save a turn.
      const admits = state.admits || move.admits;
      const counts = [
        Math.min(mostCalls, before + (move.counts[0] ?? 0)),
        Math.min(mostCalls, after + (move.counts[1] ?? 0)),
      ];
      const onlyCounts = facts === state.facts && admits === state.admits;
      if (onlyCounts && counts[0] === before && counts[1] === after) continue;
      const met =
        state.met |
        (served[at] ?? 0) |
        (onlyCounts && before > 0 && after > 0 && !move.counts.includes(0) ? PADDING : 0);
      if (!isWorthMeeting(met)) continue;

      // The first name keeps two tools apart whose effects overlap, so that each gets a sample of its own.
      const key = `${facts} ${counts[0]} ${counts[1]} ${admits} ${state.names[0] ?? move.names[0] ?? ""}`;
      const masks = state.masks | move.masks;
      const alike = seen.get(key) ?? [];
      if (alike.some((other) => (other.masks & masks) === other.masks && (other.met & met) === other.met)) continue;
      const next = {
        facts,
        masks,
        admits,
        counts,
        met,
        names: [...state.names, ...move.names],
        picks: [...state.picks, at],
        isCounted: state.isCounted || move.words === undefined || state.picks.includes(at),
      };
      seen.set(key, [...alike, next]);
      states.push(next);
    }
  }
  return states;
}
