import { type HanLexicon, pairCode } from "../lexicons/han.js";
import { titleLength } from "./han-context.js";

/** How rare each form of name is among words, as a negative natural logarithm. */
const RARITY = {
  oneGiven: 7, // 王伟
  twoGiven: 6, // 王晓明
  title: 6, // 王先生
  shortTitle: 9.5, // 张总, 强哥
  familiar: 7.5, // 老李
  petName: 9, // 阿明
  doubled: 8.5, // 莉莉
  givenAlone: 9, // 晓东
  foreign: 10, // 玛丽
};
const REPEATED_CHARACTER = 2.5;
/** A character dearer than this in a given name makes no nickname. */
const TYPICAL_GIVEN = 7.2;
/** A surname dearer than this is far more often an everyday word, as in 我和同学. */
const RARE_SURNAME = 10;
const COMMON_SURNAME = 8;
const LONGEST_FOREIGN = 6;
const [LITTLE, OLD, DEAR, BIG] = [..."小老阿大"].map((char) => char.charCodeAt(0));

/** Takes a reading of `start` to `end` as a name. `hideFrom` and `hideTo` leave out a title, or the 小 of 小陈. */
export type Propose = (start: number, end: number, cost: number, hideFrom: number, hideTo: number) => void;

function costAt(costs: Float32Array, text: string, at: number): number {
  return (at < text.length && costs[text.charCodeAt(at)]) || Infinity;
}

function afterSurname(
  given: Float32Array,
  text: string,
  start: number,
  end: number,
  cost: number,
  propose: Propose,
): void {
  const surname = cost > RARE_SURNAME ? cost + 3 : cost;
  const title = titleLength(text, end);
  if (title) propose(start, end + title, (title > 1 ? RARITY.title : RARITY.shortTitle) + surname, start, end);
  const first = costAt(given, text, end);
  if (first === Infinity) return;
  propose(start, end + 1, RARITY.oneGiven + surname + first, start, end + 1);
  const second = text.charCodeAt(end) === text.charCodeAt(end + 1) ? REPEATED_CHARACTER : costAt(given, text, end + 1);
  if (second < Infinity) propose(start, end + 2, RARITY.twoGiven + surname + first + second, start, end + 2);
}

function nicknames({ given, surname }: HanLexicon, text: string, at: number, propose: Propose): void {
  const code = text.charCodeAt(at);
  const first = costAt(given, text, at);
  const second = costAt(given, text, at + 1);
  if (code === BIG && costAt(surname, text, at + 1) < COMMON_SURNAME) {
    propose(at, at + 2, RARITY.shortTitle + costAt(surname, text, at + 1), at + 1, at + 2);
  }
  if (code === LITTLE || code === OLD || code === DEAR) {
    const family = costAt(surname, text, at + 1);
    if (family < COMMON_SURNAME) propose(at, at + 2, RARITY.familiar + family, at + 1, at + 2);
    if (code !== OLD && second < TYPICAL_GIVEN + 1) propose(at, at + 2, RARITY.petName + second, at, at + 2);
  } else if (code === text.charCodeAt(at + 1)) {
    if (first < TYPICAL_GIVEN + 1) propose(at, at + 2, RARITY.doubled + first, at, at + 2);
  } else if (first < TYPICAL_GIVEN) {
    if (second < TYPICAL_GIVEN) propose(at, at + 2, RARITY.givenAlone + first + second, at, at + 2);
    else if (titleLength(text, at + 1) === 1) propose(at, at + 2, RARITY.shortTitle + first, at, at + 1);
  }
}

/** Proposes each form of name that could start at an offset, with its cost. */
export function proposeNames(lexicon: HanLexicon, text: string, at: number, propose: Propose): void {
  const code = text.charCodeAt(at);
  const surname = lexicon.surname[code];
  if (surname) afterSurname(lexicon.given, text, at, at + 1, surname, propose);
  const compound =
    lexicon.startsCompound[code] && lexicon.compoundSurnames.get(pairCode(code, text.charCodeAt(at + 1)));
  if (compound) afterSurname(lexicon.given, text, at, at + 2, compound, propose);
  nicknames(lexicon, text, at, propose);
  let cost = RARITY.foreign + costAt(lexicon.foreign, text, at);
  for (let end = at + 2; cost < Infinity && end <= at + LONGEST_FOREIGN; end++) {
    cost += costAt(lexicon.foreign, text, end - 1);
    if (cost < Infinity) propose(at, end, cost, at, end);
  }
}
