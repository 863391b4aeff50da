import { HASH_SEED, hashStep } from "../lexicons/table.js";

/** Gives the value of the longest listed phrase that touches an offset, or 0. */
export type PhraseTable = (codes: Uint16Array, at: number) => number;

const PARTIAL = 0;

/** A table of phrases that start at an offset (direction 1) or end at it (-1). Far cheaper to ask than an expression. */
export function phraseTable(direction: 1 | -1, groups: [value: number, phrases: readonly string[]][]): PhraseTable {
  const values = new Map<number, number>();
  const edges = new Uint8Array(0x10000);
  for (const [value, phrases] of groups) {
    for (const phrase of phrases) {
      const first = direction === 1 ? 0 : phrase.length - 1;
      edges[phrase.charCodeAt(first)] = 1;
      let hash = HASH_SEED;
      for (let step = 0; step < phrase.length; step++) {
        hash = hashStep(hash, phrase.charCodeAt(first + step * direction));
        values.set(hash, values.get(hash) || (step === phrase.length - 1 ? value : PARTIAL));
      }
    }
  }
  return (codes, from) => {
    let found = 0;
    let at = direction === 1 ? from : from - 1;
    if (at < 0 || !edges[codes[at] as number]) return 0;
    for (let hash = HASH_SEED; at >= 0; at += direction) {
      hash = hashStep(hash, codes[at] as number);
      const value = values.get(hash);
      if (value === undefined) break;
      found = value || found;
    }
    return found;
  };
}
