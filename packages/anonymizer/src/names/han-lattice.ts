import { COST_UNIT, LONGEST_WORD } from "../lexicons/han.js";
import { HASH_SEED, hashStep, lookUp } from "../lexicons/table.js";
import { isHan } from "../view.js";

const UNKNOWN_CHARACTER = 17;
const best = new Float64Array(32);

const singles = new Float32Array(0x10000);

/** The cost of a range of a text if each character is a word. */
export function costSingly(table: Uint8Array, text: string, start: number, end: number): number {
  let cost = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    singles[code] ||= costAsWords(table, text, at, at + 1);
    cost += singles[code] as number;
  }
  return cost;
}

/** The cost of the cheapest way to split a short range of a text into dictionary words. */
export function costAsWords(table: Uint8Array, text: string, start: number, end: number): number {
  const length = end - start;
  best[length] = 0;
  for (let at = length - 1; at >= 0; at--) {
    let hash = HASH_SEED;
    let cheapest = Infinity;
    for (let size = 1; size <= LONGEST_WORD && at + size <= length; size++) {
      hash = hashStep(hash, text.charCodeAt(start + at + size - 1));
      const cost = lookUp(table, hash) / COST_UNIT || (size === 1 ? UNKNOWN_CHARACTER : Infinity);
      cheapest = Math.min(cheapest, cost + (best[at + size] as number));
    }
    best[at] = cheapest;
  }
  return best[0] as number;
}

/** What reading the neighbourhood as words would save by skipping a range. Words across its edges make that less. */
export function costInContext(table: Uint8Array, text: string, start: number, end: number): number {
  let from = start;
  let to = end;
  while (from > 0 && start - from < LONGEST_WORD && isHan(text.charCodeAt(from - 1))) from--;
  while (to < text.length && to - end < LONGEST_WORD && isHan(text.charCodeAt(to))) to++;
  return costAsWords(table, text, from, to) - costAsWords(table, text, from, start) - costAsWords(table, text, end, to);
}
