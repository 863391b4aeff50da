import { modelOf } from "../volatile/model.js";
import { anyHolds, lower, plain } from "../volatile/rule.js";
import { sentencesOf } from "../volatile/sentences.js";
import { WEIGHTS as FORGET_WEIGHTS } from "./forget-weights.js";
import { PLAIN_ORDERS } from "./mood.js";
import { phrasesOf } from "./phrases.js";
import { requestFeaturesOf, type Term, termsOf } from "./request-features.js";
import { WEIGHTS as REQUEST_WEIGHTS } from "./request-weights.js";
import { CUE_WORDS } from "./request-words.js";

export interface Phrase {
  /** The white space before it, where it opens a sentence. */
  gap: string;
  text: string;
  terms: Term[];
  /** Empty if it has no cue. */
  features: Set<string>;
  /** Its sentence in lower case, with "▸" before the phrase's verb. Empty if it has no cue. */
  marked: string;
}

const LIKELY = 0.55;
/** How many characters to each side of a verb can bear on its mood. */
const MOOD_REACH = 150;
const LIKELY_WHEN_BACKED = 0.02;
/** A longer phrase is pasted text rather than a request to forget. */
export const LONGEST_REQUEST = 300;
/** Words that the user only cites, as when they ask for a translation. */
const QUOTATION = /(?<=.{2})["“「][^"”」]{16,200}["”」]|(?<=.)[“「][^”」a-z]{4,200}[”」]/g;

const chanceOfRequest = modelOf(REQUEST_WEIGHTS);
/** Given a request: that it is to forget something, and not to keep this turn off the record. */
const chanceOfForget = modelOf(FORGET_WEIGHTS);

export function phrasesIn(message: string): Phrase[] {
  let before: Term[] = [];
  return sentencesOf(message).flatMap(({ gap, sentence }) => {
    const texts = phrasesOf(plain(sentence));
    const read = texts.map((text) => lower(text).replace(QUOTATION, (quoted) => ` ${"x".repeat(quoted.length - 2)} `));
    const whole = read.join("");
    let start = 0;
    return texts.map((text, at) => {
      const terms = termsOf(read[at] ?? "");
      const features = requestFeaturesOf(terms, before);
      const marked = features.size > 0 ? markedAt(whole, start + verbIn(terms)) : "";
      before = terms;
      start += text.length;
      return { gap: at === 0 ? gap : "", text, terms, features, marked };
    });
  });
}

function verbIn(terms: Term[]): number {
  const cues = terms.filter(({ role }) => role in CUE_WORDS);
  const erasing = cues.find(({ role }) => role === "forget" || role === "erase");
  // In 从记忆里去掉, the noun comes first.
  return (erasing ?? cues.find(({ role }) => role !== "memory" && role !== "record") ?? cues[0])?.start ?? 0;
}

function markedAt(sentence: string, at: number): string {
  return `${sentence.slice(Math.max(0, at - MOOD_REACH), at)}▸${sentence.slice(at, at + MOOD_REACH)}`;
}

export function has(phrase: Phrase | undefined, ...roles: string[]): boolean {
  return phrase?.terms.some(({ role }) => roles.includes(role)) ?? false;
}

/** "You have" and "you know" are seldom about memory, unlike "you stored" or 你记的. */
function mindsKnowing({ terms }: Phrase): boolean {
  return terms.some(
    ({ role, words }) => role === "unease" || (role === "known" && /remember|stored|noted|记/.test(words)),
  );
}

/** Beside "you keep bringing up my weight", a "forget" or a bare "delete it" is enough. */
export function isBacked(phrase: Phrase, neighbours: Phrase[]): boolean {
  const deletes = has(phrase, "forget") || (has(phrase, "erase", "remove") && !has(phrase, "x"));
  return deletes && !has(phrase, "thing") && neighbours.some(mindsKnowing);
}

export function isRequest(phrase: Phrase, neighbours: Phrase[] = []): boolean {
  const isStandingWish =
    has(phrase, "standing", "never") && !has(phrase, "this", "that", "it", "told", "pretend", "known");
  if (isStandingWish || phrase.features.size === 0) return false;
  const isLikely = chanceOfRequest(phrase.features) > (isBacked(phrase, neighbours) ? LIKELY_WHEN_BACKED : LIKELY);
  return isLikely || isPlainOrder(phrase);
}

function isPlainOrder({ marked }: Phrase): boolean {
  return anyHolds(PLAIN_ORDERS, marked);
}

/** A bare "forget it" or "delete that" counts as one too, so that it has to show that memory is meant. */
export function asksToForget(request: Phrase): boolean {
  if (request.text.length > LONGEST_REQUEST) return false;
  // "Forget it right after" is about what is being said.
  if (has(request, "after") && has(request, "it", "this")) return false;
  const isBare =
    !has(request, "after", "told", "secret", "private", "pretend", "dont", "not") &&
    (has(request, "erase", "remove") || (has(request, "forget") && !has(request, "x", "remark")));
  return isBare || (isPlainOrder(request) && !has(request, "just", "this")) || chanceOfForget(request.features) > 0.5;
}
