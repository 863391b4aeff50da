import { followedBy, matchAt, precededBy, skipper } from "../finders/finder.js";
import { FUNCTION_WORDS, wordSet } from "../words.js";
import { LETTER } from "./shapes.js";
import { UNIT_TYPE } from "./streets.js";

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
  "phone tel mobile fax email e-mail call order date attn best kind can will may asap pls thx postcode",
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

interface Piece {
  gap: string;
  word: string;
  end: number;
}

/** The next word or number, unless it is plainly no part of an address. */
function nextPiece(text: string, at: number, previous: string): Piece | undefined {
  const [whole = "", gap = "", word] = matchAt(PIECE, text, at) ?? [];
  if (word === undefined) return undefined;
  const end = at + whole.length;
  const lower = word.toLowerCase();
  if (startsOtherData(text, end) || ENDS_ADDRESS.has(lower) || (word.length > 10 && /\d/.test(word))) return undefined;
  const isState = /^[A-Z]{2}$/.test(word) && gap.includes(",");
  const belongs = isState || JOINING.has(word) || UNIT.test(previous) || lower === "no";
  return belongs || !FUNCTION_WORDS.has(lower) ? { gap, word, end } : undefined;
}

const endsPhrase = followedBy(String.raw`[,.!?]|\s*$|\r?\n| (?:but|and|pls|please|thanks|thx)\b`);
const endsInAbbreviation = precededBy(String.raw`\b(?:st|ave?|rd|dr|blvd|ln|ct|[a-z])|str`);
const MAX_DOUBTFUL = 5;

/**
 * Where an address ends, given the end of its street: after the unit, town, region, postcode and country.
 * Capitalised words and numbers are taken at once. Small words, and further lines, wait for something to confirm them.
 */
export function addressEnd(text: string, from: number, lowerCase: boolean): number {
  let end = from;
  let at = endsInAbbreviation(text, from) ? skipFullStop(text, from) : from;
  let previous = "";
  let doubtful = 0;
  let onNewLine = false;
  let needsPostcode = false;
  for (let count = 0; count < MAX_PIECES && doubtful <= MAX_DOUBTFUL; count++) {
    const piece = nextPiece(text, at, previous);
    if (!piece) break;
    const { gap, word } = piece;
    if (gap.includes("\n")) {
      onNewLine = true;
      needsPostcode ||= (doubtful > 0 && !lowerCase) || gap.indexOf("\n") !== gap.lastIndexOf("\n");
    }
    const isSmall = word === word.toLowerCase() && !/\d/.test(word) && !UNIT.test(previous);
    let taken: boolean;
    if (isPostal(word) || (/\d/.test(word) && UNIT.test(previous))) {
      taken = true;
      needsPostcode = false;
    } else if (needsPostcode || JOINING.has(word) || UNIT.test(word) || (isSmall && !lowerCase)) taken = false;
    else if (onNewLine) taken = endsLine(text, piece.end);
    // In text without capitals, a word or two that end the phrase are taken for the town.
    else if (isSmall) taken = doubtful <= (gap.includes(",") ? 0 : 2) && endsPhrase(text, piece.end);
    else if (doubtful > 0 && !lowerCase && /^[a-z]/.test(previous) && !JOINING.has(previous) && !UNIT.test(previous))
      break;
    else taken = true;
    if (taken) end = piece.end;
    doubtful = taken ? 0 : doubtful + 1;
    previous = word;
    at = ABBREVIATION.test(word) ? skipFullStop(text, piece.end) : piece.end;
  }
  return end;
}
