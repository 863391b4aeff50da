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
  return ((Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0) * slots * 2 ** -32) | 0;
}

/** The value stored for a word, or 0. About one unknown word in 20,000 is taken for another. */
export function lookUp(table: Uint8Array, hash: number): number {
  for (let at = firstSlot(hash, (table.length / 3) | 0) * 3; ; at = at + 3 < table.length ? at + 3 : 0) {
    const value = table[at + 2] as number;
    if (value === 0 || (table[at] === hash >>> 24 && table[at + 1] === ((hash >>> 16) & 255))) return value;
  }
}

export function decodeTable(base64: string): Uint8Array {
  const binary = atob(base64);
  const table = new Uint8Array(binary.length);
  for (let at = 0; at < table.length; at++) table[at] = binary.charCodeAt(at);
  return table;
}
