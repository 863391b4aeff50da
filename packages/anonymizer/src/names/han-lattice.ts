import { COST_UNIT, LONGEST_WORD } from "../lexicons/han.js";
import { HASH_SEED, hashStep, lookUp } from "../lexicons/table.js";

export const LONGEST_RUN = 256;
const UNKNOWN_CHARACTER = 17;

// Reused between calls, which are synchronous: allocating them would cost more than filling them.
const wordCosts = new Float32Array(LONGEST_RUN * LONGEST_WORD);
const upTo = new Float32Array(LONGEST_RUN + 1);
const onFrom = new Float32Array(LONGEST_RUN + 1);

/** What the cheapest reading of a run as ordinary words would save if it could skip the characters in a range. */
export type Saving = (from: number, to: number) => number;

/** Splits a run of Chinese characters into dictionary words in every possible way. Valid until the next call. */
export function weighRun(table: string, text: string, start: number, end: number): Saving {
  const length = end - start;
  upTo.fill(Infinity, 1, length + 1);
  for (let at = 0; at < length; at++) {
    let hash = HASH_SEED;
    for (let size = 1; size <= LONGEST_WORD && at + size <= length; size++) {
      hash = hashStep(hash, text.charCodeAt(start + at + size - 1));
      const cost = lookUp(table, hash) / COST_UNIT || (size === 1 ? UNKNOWN_CHARACTER : Infinity);
      wordCosts[at * LONGEST_WORD + size - 1] = cost;
      upTo[at + size] = Math.min(upTo[at + size] as number, (upTo[at] as number) + cost);
    }
  }
  onFrom[length] = 0;
  for (let at = length - 1; at >= 0; at--) {
    let best = Infinity;
    for (let size = 1; size <= LONGEST_WORD && at + size <= length; size++) {
      best = Math.min(best, (wordCosts[at * LONGEST_WORD + size - 1] as number) + (onFrom[at + size] as number));
    }
    onFrom[at] = best;
  }
  return (from, to) => (onFrom[0] as number) - (upTo[from - start] as number) - (onFrom[to - start] as number);
}
