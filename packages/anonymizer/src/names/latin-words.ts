import { foldCode } from "../folding.js";
import { letterOf } from "../label-index.js";
import { COMMONNESS, GIVEN, latinTable, NAME, POPULAR, SURNAME } from "../lexicons/latin.js";
import { HASH_SEED, hashOf, hashStep, lookUp } from "../lexicons/table.js";
import { anyOf, FUNCTION_WORDS, wordSet } from "../words.js";

export interface Word {
  start: number;
  end: number;
  hash: number;
  /** The lexicon's bits. */
  flags: number;
  shape: "lower" | "capital" | "upper" | "camel";
}

export const TITLES: string = `mr mrs ms mx miss dr prof professor doctor sir dame lady lord madam madame mme mlle monsieur herr
  frau senor senora sra rev reverend pastor rabbi capt captain sgt officer judge nurse coach senator president uncle aunt
  auntie aunty grandma grandpa granny`;
export const TITLE: string = anyOf(TITLES);

const hashes = (words: Iterable<string>): ReadonlySet<number> => new Set([...words].map(hashOf));
const NEVER_NAMES = hashes([
  ...FUNCTION_WORDS,
  ...wordSet(`${TITLES} name customer client user guest team manager support sales service admin agent assistant bot mom
    mum dad parent parents resident residents applicant candidate valued friend friends folks guys colleague colleagues member passenger patient unknown none null phone email address
    tel mobile fax date subject ceo cto cfo phd inc ltd llc`),
]);
const PARTICLES = hashes(
  wordSet("van von der den de del della di da dos das du la le el al bin binti ibn ben ter ten af op y"),
);

export const isInitial = (word: Word): boolean => word.end - word.start === 1;
export const isCapitalised = (word: Word): boolean => word.shape === "capital";
export const isNeverName = (word: Word): boolean => NEVER_NAMES.has(word.hash);
export const isParticle = (word: Word): boolean => PARTICLES.has(word.hash);

/** The folded code of a letter of an alphabet with capitals, or 0. */
export function letterAt(text: string, at: number): number {
  const code = at < text.length ? text.charCodeAt(at) : 0;
  if (code < 128) return letterOf(code) && code | 32;
  return code < 0x530 || (code >= 0x1e00 && code < 0x2000) ? foldCode(code) : 0;
}

function isUpper(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 128 ? code < 97 : text[at] !== text[at]?.toLowerCase();
}

const INNER_CAPITAL = /^(?:Ma?c|D[aeiu']|L[ae]|O'|Van|Fitz)[A-Z][^A-Z]+$/;

/** Reads the word that starts at an offset. "O'Neil" is one word; the "'s" of "Kim's" is not part of one. */
export function readWord(text: string, start: number): Word {
  let hash = HASH_SEED;
  let capitals = 0;
  let end = start;
  for (; end < text.length; end++) {
    const letter = letterAt(text, end);
    if (letter) {
      hash = hashStep(hash, letter);
      if (isUpper(text, end)) capitals++;
      continue;
    }
    const code = text.charCodeAt(end);
    const accent = code >= 0x300 && code < 0x370;
    const prefixed = code === 39 && end === start + 1 && "OoDd".includes(text.charAt(start)) && letterAt(text, end + 2);
    if (!accent && !prefixed) break;
  }
  let shape: Word["shape"] = "lower";
  if (capitals === 1) shape = isUpper(text, start) ? "capital" : "camel";
  else if (capitals >= end - start - Number(text[start + 1] === "'") && capitals > 1) shape = "upper";
  else if (capitals > 1) shape = INNER_CAPITAL.test(text.slice(start, end)) ? "capital" : "camel";
  return { start, end, hash, shape, flags: lookUp(latinTable(), hash) };
}

/** The next word that is worth a look. Most words are ordinary ones in small letters, which this passes over quickly. */
export function nextWord(text: string, from: number): Word | undefined {
  for (let at = from; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (code < 97 || code > 122) {
      if (code >= 65 && code < 0x2000 && letterAt(text, at)) return readWord(text, at);
      continue;
    }
    const start = at;
    let hash = HASH_SEED;
    while (code >= 97 && code <= 122) {
      hash = hashStep(hash, code);
      code = ++at < text.length ? text.charCodeAt(at) : 32;
    }
    const endsWord =
      code === 32 ||
      code === 44 ||
      code === 10 ||
      code === 63 ||
      code === 58 ||
      (code === 46 && !letterAt(text, at + 1));
    if (!endsWord) return readWord(text, start);
    const flags = lookUp(latinTable(), hash);
    if ((flags & COMMONNESS) < 2 || flags & (GIVEN | SURNAME)) return { start, end: at, hash, flags, shape: "lower" };
  }
  return undefined;
}

const COMMONNESS_PENALTY = [0, 0.75, 2, 3];

/** How much a word looks like a name by itself, from 4 ("Sarah") through 1 (unknown) to -3 ("table"). */
export function nameness({ flags }: Word): number {
  const commonness = flags & COMMONNESS;
  const base = flags & POPULAR ? 4 : flags & (GIVEN | SURNAME) ? 3 : flags & NAME ? 2 : commonness ? 0 : 1;
  return base - (COMMONNESS_PENALTY[commonness] as number);
}
