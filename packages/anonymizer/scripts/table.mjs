import { firstSlot, hashOf } from "../dist/lexicons/table.js";

/** Packs a map of words to bytes in the layout that src/lexicons/table.ts reads. */
export function packTable(entries) {
  const slots = Math.ceil(entries.size / 0.6);
  const bytes = Buffer.alloc(slots * 3);
  for (const [key, value] of entries) {
    const hash = hashOf(key);
    let slot = firstSlot(hash, slots);
    while (bytes[slot * 3 + 2] !== 0) slot = (slot + 1) % slots;
    bytes.set([hash >>> 24, (hash >>> 16) & 255, value], slot * 3);
  }
  return bytes.toString("base64");
}
