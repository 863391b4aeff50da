import { followedBy, skipper } from "../finders/finder.js";
import { FUNCTION_WORDS, wordSet } from "../words.js";
import { UNIT_TYPE } from "./streets.js";

export const LETTER: string = String.raw`A-Za-z\u00c0-\u024f\u0370-\u052f\u1e00-\u1eff`;

const PIECE = new RegExp(
  String.raw`([ \t]{0,3}[,(]?[ \t]{0,3}(?:(?:\r?\n[ \t>,]{0,8}){1,2}|- )?)(#? ?[${LETTER}\d][${LETTER}\d'/°º-]{0,30})(\)?)`,
  "y",
);
const UNIT = new RegExp(`^${UNIT_TYPE}$`, "i");
const ABBREVIATION = /^(?:[A-Za-z]|st|ave|av|rd|dr|blvd|ln|ct|apt|ste|fl|no|nr|mt|ft|bldg|str|ul)$/i;
const JOINING = wordSet(
  "de del della di da do dos das du des la le les el am an der den im upon on sur en y van nad pod",
);
const ENDS_ADDRESS = wordSet(
  "phone tel mobile fax email e-mail call order date attn best kind can will may asap pls thx",
);
const startsOtherData = followedBy(
  String.raw`\*{0,2} ?:|[\w.+-]{0,40}@|\.\d|[ -]\d{3}[ -]\d{4}| ?(?:[ap]m|%|o'clock)\b`,
);
const endsLine = followedBy(String.raw`[ \t.,;)*]{0,4}(?:\r?\n|$)`);
const skipFullStop = skipper(String.raw`\.(?= ?[,\w#]|\r?\n)`);
const MAX_PIECES = 18;

function isPostal(word: string): boolean {
  return /^(?:\d{4,6}(?:-\d{3,4})?|\d{3}-\d{4}|\d\d-\d{3}|[A-Za-z]{1,2}\d[A-Za-z\d]?|\d[A-Za-z][A-Za-z\d]\d?)$/.test(
    word,
  );
}

/**
 * Where an address ends, given the end of its street: after the unit, town, region, postcode and country.
 * Capitalised words and numbers are taken at once. Small words, and further lines, wait for something to confirm them.
 */
export function addressEnd(text: string, from: number, lowerCase: boolean): number {
  let end = from;
  let at = skipFullStop(text, from);
  let previous = "";
  let doubtful = 0;
  let onNewLine = false;
  let needsPostcode = false;
  if (
    at > from &&
    !/(?:^|[^a-z])(?:st|ave?|rd|dr|blvd|ln|ct|str|[a-z])$/i.test(text.slice(Math.max(0, from - 5), from))
  )
    return from;
  for (let count = 0; count < MAX_PIECES; count++) {
    PIECE.lastIndex = at;
    const [, gap = "", word] = PIECE.exec(text) ?? [];
    if (word === undefined) break;
    at = PIECE.lastIndex;
    const lower = word.toLowerCase();
    const isNumber = /\d/.test(word);
    const isState = /^[A-Z]{2}$/.test(word) && gap.includes(",");
    const joins = JOINING.has(word) || (lower === "in" && !isState);
    if (startsOtherData(text, at) || ENDS_ADDRESS.has(lower) || (isNumber && word.length > 10)) break;
    if (FUNCTION_WORDS.has(lower) && !isState && !joins && !UNIT.test(previous) && lower !== "no") break;
    if (gap.includes("\n")) {
      needsPostcode ||= doubtful > 0 && !lowerCase;
      onNewLine = true;
      needsPostcode ||= gap.indexOf("\n") !== gap.lastIndexOf("\n");
    }
    const isSmall = word === lower && !isNumber && !UNIT.test(word) && !UNIT.test(previous);
    const confirms = isPostal(word) || (isNumber && UNIT.test(previous));
    if (confirms) needsPostcode = false;
    if (
      confirms ||
      (!needsPostcode &&
        !joins &&
        !UNIT.test(word) &&
        (onNewLine ? endsLine(text, at) && (!isSmall || lowerCase) : !isSmall))
    ) {
      if (
        doubtful > 0 &&
        !confirms &&
        !lowerCase &&
        !JOINING.has(previous) &&
        previous !== "in" &&
        /^[a-z]/.test(previous)
      )
        break;
      end = at;
      doubtful = 0;
    } else if (isSmall && lowerCase && !joins && !onNewLine && closesLowerCase(text, at, gap, doubtful)) {
      end = at;
      doubtful = 0;
    } else if (++doubtful > 5) break;
    previous = word;
    if (ABBREVIATION.test(word)) at = skipFullStop(text, at);
  }
  return end;
}

const endsPhrase = followedBy(String.raw`[,.!?]|\s*$|\r?\n| (?:but|and|pls|please|thanks|thx)\b`);

/** In text without capitals, a word or two that end the phrase are taken for the town. */
function closesLowerCase(text: string, at: number, gap: string, doubtful: number): boolean {
  return doubtful <= (gap.includes(",") ? 0 : 2) && endsPhrase(text, at);
}
