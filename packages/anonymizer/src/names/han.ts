import { eachMatch, type Report, reportMatches } from "../finders/finder.js";
import { type HanLexicon, hanLexicon, pairCode, simplify } from "../lexicons/han.js";
import { isHan, type View } from "../view.js";
import { bonusAfter, bonusBefore, FIELD, MAX_BONUS, skipFormalTitle, skipShortTitle } from "./han-context.js";
import { LONGEST_RUN, type Saving, weighRun } from "./han-lattice.js";

/** How rare each form of name is among words, as a negative natural logarithm. */
const RARITY = {
  oneGiven: 7,
  twoGiven: 6,
  formalTitle: 8,
  shortTitle: 9.5,
  familiar: 8.5,
  petName: 9,
  doubled: 9.5,
  givenAlone: 9,
  foreign: 10,
};
/** A character dearer than this in a given name makes no nickname. */
const TYPICAL_GIVEN = 7.2;
/** A surname dearer than this is far more often an everyday word, as in 我和同学. */
const RARE_SURNAME = 10;

/** A reading of some characters as a name. `hideFrom` and `hideTo` leave out a title, or the 小 of 小陈. */
interface Reading {
  start: number;
  end: number;
  hideFrom: number;
  hideTo: number;
  gain: number;
}

type Propose = (end: number, cost: number, hideFrom?: number, hideTo?: number) => void;

/** Proposes each form of name that could start at an offset, with its cost. */
function proposeNames(lexicon: HanLexicon, text: string, at: number, limit: number, propose: Propose): void {
  const costAt = (costs: Float32Array, offset: number): number =>
    (offset < limit && costs[text.charCodeAt(offset)]) || Infinity;
  const afterSurname = (end: number, surname: number): void => {
    const first = costAt(lexicon.given, end);
    propose(end + 1, RARITY.oneGiven + surname + first);
    propose(
      end + 2,
      RARITY.twoGiven + surname + first + (text[end] === text[end + 1] ? 2.5 : costAt(lexicon.given, end + 1)),
    );
    const formal = skipFormalTitle(text, end);
    if (formal > end)
      propose(formal, RARITY.formalTitle + (surname < RARE_SURNAME ? surname - 2 : surname + 2), at, end);
    else if (skipShortTitle(text, end) > end) propose(end + 1, RARITY.shortTitle + surname, at, end);
  };

  const surname = costAt(lexicon.surname, at);
  if (surname < Infinity) afterSurname(at + 1, surname + (surname > RARE_SURNAME ? 2 : 0));
  const compound = lexicon.compoundSurnames.get(pairCode(text.charCodeAt(at), text.charCodeAt(at + 1)));
  if (compound) afterSurname(at + 2, compound);

  for (let end = at + 1, cost = costAt(lexicon.foreign, at); cost < Infinity && end < at + 5; end++) {
    cost += costAt(lexicon.foreign, end);
    propose(end + 1, RARITY.foreign + cost);
  }

  const first = costAt(lexicon.given, at);
  const second = costAt(lexicon.given, at + 1);
  const char = text[at];
  if (char === "小" || char === "老" || char === "阿") {
    propose(at + 2, RARITY.familiar + costAt(lexicon.surname, at + 1) - 1, at + 1);
    if (char !== "老" && second < TYPICAL_GIVEN + 1) propose(at + 2, RARITY.petName + second);
  } else if (first < TYPICAL_GIVEN) {
    if (char === text[at + 1]) propose(at + 2, RARITY.doubled + first);
    else if (second < TYPICAL_GIVEN) propose(at + 2, RARITY.givenAlone + first + second);
    else if ("哥姐叔姨".includes(text[at + 1] as string)) propose(at + 2, RARITY.doubled + first, at, at + 1);
  }
}

function bestReading(
  lexicon: HanLexicon,
  text: string,
  start: number,
  limit: number,
  saving: Saving,
): Reading | undefined {
  let best: Reading | undefined;
  let before: number | undefined;
  proposeNames(lexicon, text, start, limit, (end, cost, hideFrom = start, hideTo = end) => {
    if (end > limit || cost === Infinity) return;
    let gain = saving(start, end) - cost;
    if (gain < -MAX_BONUS) return;
    before ??= bonusBefore(text, start) + (isHan(text.charCodeAt(start - 1)) ? 0 : 0.75);
    gain += before + bonusAfter(text, end) + (isHan(text.charCodeAt(end)) ? 0 : 0.75);
    if (gain > (best?.gain ?? 0)) best = { start, end, hideFrom, hideTo, gain };
  });
  return best;
}

function findInRun(lexicon: HanLexicon, text: string, start: number, end: number, report: Report): void {
  const saving = weighRun(lexicon.table, text, start, end);
  let held: Reading | undefined;
  for (let at = start; at < end - 1; at++) {
    const reading = bestReading(lexicon, text, at, end, saving);
    if (!reading) continue;
    if (held && reading.start >= held.end) report(held.hideFrom, held.hideTo);
    // 张明华 is one name, though 明华 alone is another: a reading inside the held one never replaces it.
    else if (held && (reading.gain <= held.gain || reading.end <= held.end)) continue;
    held = reading;
  }
  if (held) report(held.hideFrom, held.hideTo);
}

const STATED_SURNAME = /(?<![百同])姓(?:氏[是为:]?)?(?![名氏什啥])(?=([\u3400-\u9fff]{1,2}))/g;
const DOTTED = /[\u3400-\u9fff](?:[·•][\u3400-\u9fff]{1,6}(?=[·•])){0,2}[·•][\u3400-\u9fff]/g;

/** 约翰·史密斯: from the dot outwards, for as long as the characters are ones that spell foreign names. */
function findDotted({ foreign }: HanLexicon, text: string, report: Report): void {
  eachMatch(DOTTED, text, ({ index }, to) => {
    let start = index + 1;
    let end = to - 1;
    while (index - start < 6 && foreign[text.charCodeAt(start - 1)]) start--;
    while (end - to < 6 && foreign[text.charCodeAt(end)]) end++;
    if (index + 1 - start + (end - to + 1) >= 3) report(Math.min(start, index), Math.max(end, to));
  });
}

/**
 * Chinese has no capitals or spaces to show a name. So characters count as one where that reading is likelier than
 * every way of splitting them into dictionary words, given how common the surname and given name are, and the context.
 */
export function findHanNames(view: View, report: Report): void {
  if (!view.hasHan) return;
  const lexicon = hanLexicon();
  const text = simplify(view.text);
  for (let start = 0; start < text.length; start++) {
    let end = start;
    while (end - start < LONGEST_RUN && isHan(text.charCodeAt(end))) end++;
    if (end - start < 2) continue;
    findInRun(lexicon, text, start, end, report);
    start = end - 1;
  }
  eachMatch(STATED_SURNAME, text, ({ 1: next = "" }, at) => {
    if (lexicon.compoundSurnames.has(pairCode(next.charCodeAt(0), next.charCodeAt(1)))) report(at, at + 2);
    else if (lexicon.surname[next.charCodeAt(0)]) report(at, at + 1);
  });
  findDotted(lexicon, text, report);
  reportMatches(FIELD, text, report);
}
