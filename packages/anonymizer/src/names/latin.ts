import { type Report, skipper } from "../finders/finder.js";
import { keyOf } from "../folding.js";
import { COMMONNESS, GIVEN, latinTable, NAME, PLACE, POPULAR, SURNAME, THING } from "../lexicons/latin.js";
import { hashOf, lookUp } from "../lexicons/table.js";
import type { View } from "../view.js";
import {
  actsLikeNoun,
  actsLikePerson,
  continuesList,
  cueBefore,
  followsArticleOrPlaceWord,
  followsDirection,
  isDatePart,
  isModal,
  namesAThing,
  startsSentence,
} from "./latin-context.js";
import { isNeverName, isParticle, letterAt, nameness, readWord, type Word } from "./latin-words.js";

const ENOUGH = 3;
const ANNOUNCED = 5;
const MAX_WORDS = 6;

const isInitial = (word: Word): boolean => word.end - word.start === 1;
const isCapitalised = (word: Word): boolean => word.shape === "capital";
const skipGap = skipper(String.raw`[ -]|(?<=\b\w)\. ?|(?<=[A-Z]{2})/`);

function continuesName(first: Word, next: Word, cue: number): boolean {
  if (isNeverName(next) || next.shape === "camel") return false;
  const score = nameness(next);
  if (isCapitalised(next)) {
    if (first.shape === "lower" && nameness(first) < 3 && !isParticle(first)) return false;
    if (next.flags & THING && !(next.flags & NAME)) return false;
    return (
      score > 0 ||
      cue >= ANNOUNCED ||
      ((first.flags & GIVEN) !== 0 && (next.flags & NAME) !== 0 && (score >= 0 || nameness(first) >= 2))
    );
  }
  if (next.shape === "upper")
    return (first.shape === "upper" || next.end - next.start > 3) && (score >= 0 || cue >= ANNOUNCED);
  // Without capitals to go by, an ordinary word is a surname only if it is well known as one.
  const surname =
    (next.flags & SURNAME) !== 0 &&
    nameness(first) >= 2 &&
    ((next.flags & POPULAR) !== 0 || (next.flags & COMMONNESS) < 3 || cue >= 2);
  return first.shape === "lower" ? score >= 1 || surname : score >= 3;
}

/** The words from `first` on that could make up one name, initials and particles such as "van" among them. */
function readName(text: string, first: Word, cue: number): Word[] {
  const words = [first];
  let length = 1;
  for (let last = first; words.length < MAX_WORDS; ) {
    const at = skipGap(text, last.end);
    if (at === last.end || !letterAt(text, at)) break;
    const next = readWord(text, at);
    if (/[\d_@(]/.test(text.charAt(next.end))) break;
    const hyphenated = text[last.end] === "-" && next.flags & NAME && !(next.flags & COMMONNESS);
    words.push(next);
    if (isInitial(next)) {
      if (text[next.end] === "'" || (!isCapitalised(next) && first.shape !== "lower")) break;
      if (isCapitalised(next) && !isInitial(first) && (!/[IA]/.test(text.charAt(at)) || text[next.end] === "."))
        length = words.length;
    } else if (next.shape === "lower" && isParticle(next) && !(first.shape === "lower" && next.flags & POPULAR)) {
      // It counts only if a surname follows.
    } else if (hyphenated || continuesName(first, next, cue)) length = words.length;
    else break;
    last = next;
  }
  return words.slice(0, length);
}

function scoreOfOne(text: string, word: Word, cue: number): number {
  const { start, end, flags, shape } = word;
  if (isInitial(word)) return 0;
  if (cue >= ANNOUNCED) return shape === "lower" && nameness(word) < 0 ? 0 : ENOUGH;
  let score = nameness(word) + cue;
  if (flags & THING) score -= flags & POPULAR ? 2.5 : 4;
  else if (flags & PLACE) score -= flags & POPULAR && !followsDirection(text, start) ? 1.5 : 3.25;
  if (score < 0) return score;
  const acts = actsLikePerson(text, end);
  if (cue < 2 && followsArticleOrPlaceWord(text, start)) score -= 2.5;
  if (shape === "capital") {
    score += acts ? 1.5 : actsLikeNoun(text, end) && !(flags & PLACE) ? 1 : 0;
    if (end - start === 2 && cue === 0) score -= 1;
    if (flags & COMMONNESS && startsSentence(text, start)) return score + (flags & POPULAR && acts ? 1 : 0);
    return score + (flags & POPULAR && flags & GIVEN ? 2 : 1);
  }
  if ((flags & COMMONNESS) === 3) score -= 0.5;
  else if (acts) score += 1.5;
  // Short words without capitals are mostly abbreviations, and short ones in capitals are codes.
  const short = end - start <= (shape === "upper" ? 4 : flags & POPULAR || (cue > 0 && flags & NAME) ? 2 : 3);
  return score - (short ? 2 : 0) - (flags & POPULAR || (flags & GIVEN && end - start > 5) ? 0 : 0.75);
}

function scoreOfSeveral(text: string, words: Word[], cue: number): number {
  const first = words[0] as Word;
  const { end } = words.at(-1) as Word;
  if (cue >= ANNOUNCED) return ENOUGH;
  const full = words.filter((word) => !isInitial(word) && !(word.shape === "lower" && isParticle(word)));
  if (cue < 2 && isKnownPlace(text, first.start, end)) return 0;
  let score = cue + (actsLikePerson(text, end) ? 1.5 : 0) + (isCapitalised(first) ? 1 : -1);
  if (full.length < words.length && isCapitalised(first)) score += 1;
  if (first.flags & GIVEN && (words.at(-1) as Word).flags & SURNAME && isCapitalised(first)) score += 1;
  for (const word of full) {
    const otherwiseKnown = word.flags & THING ? 2.5 : word.flags & PLACE ? 1.5 : 0;
    const code = word.shape !== "capital" && word.end - word.start <= 3 && !(word.flags & POPULAR) ? 1.5 : 0;
    score += nameness(word) - otherwiseKnown - code;
  }
  return cue < 2 && followsArticleOrPlaceWord(text, first.start) ? score - 2 : score;
}

const skipIdentifier = skipper(String.raw`(?:[A-Za-z\d_]|\.(?=[a-z\d]))*`);

/** `mia_li_3668`, `john.smith`, `sarah92`: an account named after its owner. */
function isNamedAccount(identifier: string): boolean {
  if (identifier.length > 40 || !/^[A-Za-z]+(?:[._]+[A-Za-z]+){0,2}[._]?\d{0,8}$/.test(identifier)) return false;
  const parts = [...identifier.matchAll(/[A-Za-z]+/g)].map(({ index }) => readWord(identifier, index));
  const names = parts.filter((part) => nameness(part) >= 2 && part.end - part.start > 2 && !(part.flags & THING));
  const numbered = /\d\d$/.test(identifier);
  if (parts.length === 1) return numbered && names.some(({ flags, shape }) => flags & POPULAR && shape !== "upper");
  const allNames = parts.every(
    (part) => part.flags & (GIVEN | SURNAME) || isInitial(part) || (numbered && nameness(part) >= 1),
  );
  if (allNames)
    return (
      names.some(({ flags }) => numbered || flags & POPULAR) ||
      (numbered && parts.every(({ flags }) => flags & POPULAR))
    );
  return numbered && names.some(({ flags }) => flags & POPULAR);
}

function isInIdentifier(text: string, { start, end }: Word): boolean {
  const code = text.charCodeAt(end);
  if (code === 46) return end - start > 1 && text.charCodeAt(end + 1) >= 97 && text.charCodeAt(end + 1) <= 122;
  return (code === 95 && /[A-Za-z\d]/.test(text.charAt(end + 1))) || (code >= 48 && code <= 57);
}

function couldStartName(text: string, word: Word): boolean {
  const { flags, shape, start, end } = word;
  if (shape === "camel") return false;
  if (isInitial(word)) return shape === "capital" && text[end] === ".";
  if (shape === "lower" && flags & COMMONNESS && !(flags & (GIVEN | SURNAME)) && (flags & COMMONNESS) > 1) return false;
  if (isNeverName(word) || text.startsWith("'t", end)) return false;
  return !(flags & NAME && end - start <= 6 && (isDatePart(text, start) || isModal(text, start)));
}

/** Weighs what the lexicon says of each word against its capitals and its neighbours. */
export function findLatinNames({ text, longestToken }: View, report: Report): void {
  if (longestToken < 2) return;
  const named = new Set<number>();
  const doubtful: Word[] = [];
  let previousEnd = -Infinity;
  for (let at = 0; at < text.length; at++) {
    if (!letterAt(text, at)) continue;
    const word = readWord(text, at);
    at = word.end;
    if (isInIdentifier(text, word)) {
      at = skipIdentifier(text, word.end);
      if (isNamedAccount(text.slice(word.start, at))) report(word.start, at);
      continue;
    }
    if (!couldStartName(text, word)) continue;
    const listed = word.start - previousEnd < 7 && continuesList(text.slice(previousEnd, word.start), 0);
    const cue = Math.max(cueBefore(text, word.start), listed ? 1.75 : 0);
    if (cue < ANNOUNCED && nameness(word) < (word.shape === "lower" && cue === 0 ? 0.5 : -1)) continue;
    const words = readName(text, word, cue);
    const { end } = words.at(-1) as Word;
    if (cue < ANNOUNCED && namesAThing(text, end)) {
      at = end;
      continue;
    }
    const score = words.length > 1 ? scoreOfSeveral(text, words, cue) : scoreOfOne(text, word, cue);
    if (score >= ENOUGH) {
      report(word.start, end);
      for (const part of words) if (!isInitial(part) && nameness(part) >= 1) named.add(part.hash);
      previousEnd = end;
      at = end;
    } else if (words.length > 1 && isKnownPlace(text, word.start, end)) at = end;
    else if (isCapitalised(word) || !(word.flags & COMMONNESS)) doubtful.push(word);
  }
  // A word that is a name once is a name throughout the text.
  if (named.size > 0) for (const { hash, start, end } of doubtful) if (named.has(hash)) report(start, end);
}

function isKnownPlace(text: string, start: number, end: number): boolean {
  return (lookUp(latinTable(), hashOf(keyOf(text.slice(start, end)))) & (PLACE | THING)) !== 0;
}
