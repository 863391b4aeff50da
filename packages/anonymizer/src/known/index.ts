import { createState, type State } from "./automaton.js";
import { type KnownValue, type Spelling, spellingsOf } from "./spellings.js";

export interface Index {
  root: State<Spelling>;
  values: Set<string>;
}

interface Entry {
  /** The values that are indexed, by which a change to the caller's array is noticed. */
  copy: KnownValue[];
  spellings: Spelling[];
  byKinds: Map<string, Index>;
}

const cache = new WeakMap<readonly KnownValue[], Entry>();

function entryOf(known: readonly KnownValue[]): Entry {
  let entry = cache.get(known);
  if (!entry || entry.copy.some((value, at) => value !== known[at])) {
    entry = { copy: [], spellings: [], byKinds: new Map() };
    cache.set(known, entry);
  }
  if (entry.copy.length === known.length) return entry;
  for (const added of known.slice(entry.copy.length)) {
    entry.copy.push(added);
    entry.spellings.push(...spellingsOf(added));
  }
  entry.byKinds.clear();
  return entry;
}

/** The index of some kinds of known values. It is kept for as long as the array is, and follows what is appended. */
export function indexOf(known: readonly KnownValue[], kinds: readonly string[] | undefined): Index {
  const { spellings, byKinds } = entryOf(known);
  const selection = kinds?.join() ?? "*";
  let index = byKinds.get(selection);
  if (!index) {
    const isWanted = ({ type }: KnownValue): boolean => !kinds || kinds.includes(type);
    const values = new Set<string>();
    for (const candidate of known) if (isWanted(candidate)) values.add(candidate.value);
    index = { root: createState(spellings.filter(isWanted)), values };
    byKinds.set(selection, index);
  }
  return index;
}
