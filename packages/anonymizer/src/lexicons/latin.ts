import files from "./files.cjs";
import { decodeTable } from "./table.js";

// What the Latin-script lexicon knows of a word, as bits of one byte.
/** How ordinary a word it is: 0 not in the dictionary, 1 rare, 2 usual, 3 among the commonest. */
export const COMMONNESS = 3;
/** Someone, somewhere, bears this name. */
export const NAME = 4;
export const GIVEN = 8;
export const SURNAME = 16;
/** A name that English speakers know well. */
export const POPULAR = 32;
export const PLACE = 64;
/** An organisation, product, language or people. */
export const THING = 128;

let table: Uint8Array | undefined;

export function latinTable(): Uint8Array {
  table ??= decodeTable(files.latin().table);
  return table;
}
