// A lexicon is a ready-made hash table in base64, so that loading it is one decode and a look-up allocates nothing.
// A slot is three bytes: two of the word's hash, and a value that is never 0.

export const HASH_SEED: number = 0x811c9dc5 | 0;

/** FNV-1a, a character at a time. */
export function hashStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function hashOf(key: string): number {
  let hash = HASH_SEED;
  for (let at = 0; at < key.length; at++) hash = hashStep(hash, key.charCodeAt(at));
  return hash;
}

export function firstSlot(hash: number, slots: number): number {
  return (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 2) % slots;
}

/** The value stored for a word, or 0. About one unknown word in 10,000 is taken for another. */
export function lookUp(table: string, hash: number): number {
  for (let at = firstSlot(hash, table.length / 3) * 3; ; at = (at + 3) % table.length) {
    const value = table.charCodeAt(at + 2);
    if (value === 0) return 0;
    if (table.charCodeAt(at) === hash >>> 24 && table.charCodeAt(at + 1) === ((hash >>> 16) & 255)) return value;
  }
}
