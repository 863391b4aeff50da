import type { Span } from "@memwarden/anonymizer/scanner";
import { canBeName } from "./shapes.js";

export const CAPITALISED: string = String.raw`\p{Lu}(?:['’]\p{Lu})?\p{Ll}{1,20}(?:-?\p{Lu}\p{Ll}{1,20})?`;
const WORD = new RegExp(String.raw`(?<![\p{Ll}\p{Lu}\d])${CAPITALISED}`, "gu");
const CUE = String.raw`\b(?:(?:mrs?|ms|miss|dr|prof)\.?|user|customer|client|passenger|guest|patient|student|member|named?|name is|i am|i'm|dear|wife|husband|son|daughter|mother|father|friend)[,:]? `;
const CUES = new RegExp(CUE, "gi");
const ENDS_IN_CUE = new RegExp(`${CUE}$`, "i");
const RUN = new RegExp(String.raw`${CAPITALISED}(?: (?:\p{Lu}\. )?${CAPITALISED}){0,3}`, "uy");
const ACTS_LIKE_A_PERSON =
  /^(?:['’]s\b| (?:wants|wishes|would|asked|asks|requested|requests|prefers|said|says|needs|has|is an?|is \w+ing)\b)/;

/** The capitalised words from `start` on, up to the first that can't be a name. */
function nameAt(text: string, start: number): string[] {
  RUN.lastIndex = start;
  const words = RUN.exec(text)?.[0].split(" ") ?? [];
  const end = words.findIndex((word) => !word.endsWith(".") && !canBeName(word));
  return end < 0 ? words : words.slice(0, end);
}

function spanOf(start: number, words: string[]): Span {
  return { start, end: start + words.join(" ").length, type: "name" };
}

/** Capitalised words after a title or a word for a person: "Dr. Okafor", "passenger Ann Lee". */
export function findCuedNames(text: string, spans: Span[]): void {
  for (let cue = CUES.exec(text); cue; cue = CUES.exec(text)) {
    const words = nameAt(text, CUES.lastIndex);
    if (words.length > 0) spans.push(spanOf(CUES.lastIndex, words));
  }
}

/** Any two capitalised words, one that acts as people do, and each later or earlier mention of either. */
export function findPossibleNames(text: string, spans: Span[]): void {
  const named = new Set<string>();
  const single: [start: number, word: string][] = [];
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const words = nameAt(text, match.index);
    if (words.length === 0) continue;
    const span = spanOf(match.index, words);
    WORD.lastIndex = span.end;
    const isCued = ENDS_IN_CUE.test(text.slice(Math.max(0, span.start - 12), span.start));
    if (words.length > 1 || isCued || ACTS_LIKE_A_PERSON.test(text.slice(span.end, span.end + 24))) {
      spans.push(span);
      for (const word of words) named.add(word);
    } else single.push([span.start, match[0]]);
  }
  for (const [start, word] of single) if (named.has(word)) spans.push(spanOf(start, [word]));
}
