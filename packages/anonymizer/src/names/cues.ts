import { precededBy, type Test } from "../finders/finder.js";
import { letterOf } from "../label-index.js";
import { characterSet } from "../signs.js";
import { isHan } from "../view.js";
import { wordList } from "../words.js";

/** Any of some plain phrases, between two regular expressions. Letter case is ignored. */
export interface Cue {
  strength: number;
  /** Default: the start of a word. */
  before?: string;
  phrases: string;
  /** Any word in it must be written out plainly. */
  after: string;
}

/** Gives the strength of the strongest cue that ends at an offset, or 0. Cues weaker than `least` are not tried. */
export type CueTable = (text: string, at: number, least: number) => number;

const LONGEST_GAP = 32;

/** The last four letters of the last word before an offset, or its last Chinese character, as a number above 0. */
function lastWord(text: string, at: number): number {
  let key = 0;
  for (let back = at - 1; back >= 0 && back >= at - LONGEST_GAP && key < 1 << 15; back--) {
    const code = text.charCodeAt(back);
    if (letterOf(code)) key = (key << 5) | letterOf(code);
    else if (key) break;
    else if (isHan(code)) return code << 8;
  }
  return key;
}

const QUOTING = characterSet(" \t*\"'“`");

/** The last character before an offset that is no space or quotation mark, as a number below 0. */
function lastMark(text: string, at: number): number {
  let back = at - 1;
  while (back > 0 && back > at - LONGEST_GAP && QUOTING[text.charCodeAt(back)]) back--;
  return -text.charCodeAt(back);
}

type Filed = Map<number, { strength: number; test: Test }[]>;

function fileByEnding(cues: readonly Cue[]): Filed {
  const filed: Filed = new Map();
  for (const { strength, before = "\\b", phrases, after } of cues) {
    const list = wordList(phrases);
    const entry = { strength, test: precededBy(`${before}(?:${list.join("|").replaceAll("?", "\\?")})${after}`) };
    const endings = [...list, ...(after.replace(/\\./g, " ").match(/[a-z]+|[\u3400-\u9fff]/g) ?? [])];
    for (const key of new Set(endings.map((end) => lastWord(end, end.length) || lastMark(end, end.length)))) {
      filed.set(key, [...(filed.get(key) ?? []), entry]);
    }
  }
  return filed;
}

/** Takes cues strongest first. They are filed by how they end, so at most offsets none has to be tried. */
export function cueTable(cues: readonly Cue[]): CueTable {
  let filed: Filed | undefined;
  function strongest(key: number, text: string, at: number, least: number): number {
    filed ??= fileByEnding(cues);
    return filed.get(key)?.find(({ strength, test }) => strength >= least && test(text, at))?.strength ?? 0;
  }
  return (text, at, least) =>
    at === 0
      ? 0
      : Math.max(strongest(lastWord(text, at), text, at, least), strongest(lastMark(text, at), text, at, least));
}
