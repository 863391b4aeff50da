import { eachMatch, type Report } from "../finders/finder.js";
import { labelled } from "../finders/labels.js";
import { type HanLexicon, hanLexicon, pairCode, simplified } from "../lexicons/han.js";
import { isHan, type View } from "../view.js";
import { bonusAfter, bonusBefore, MAX_BONUS_AFTER, ROLES } from "./han-context.js";
import { type Propose, proposeNames } from "./han-forms.js";
import { costAsWords, costInContext, costSingly } from "./han-lattice.js";

interface Reading {
  end: number;
  hideFrom: number;
  hideTo: number;
  gain: number;
}

/** Readings that cost more than this for each character are too far-fetched to weigh. */
const MAX_COST = 10.5;

function findLikely(lexicon: HanLexicon, text: string, report: Report): void {
  let best: Reading | undefined;
  let held: Reading | undefined;
  const weigh: Propose = (start, end, cost, hideFrom, hideTo) => {
    let gain = bonusBefore(text, start) - cost;
    if (-gain > MAX_COST * (end - start)) return;
    // Characters never cost more as words than singly, nor more among their neighbours than alone.
    // So two cheap bounds settle most readings.
    const singly = costSingly(lexicon.table, text, start, end);
    if (gain + singly + MAX_BONUS_AFTER <= 0) return;
    gain += bonusAfter(text, end);
    const needed = (best?.gain ?? 0) - gain;
    if (singly <= needed || costAsWords(lexicon.table, text, start, end) <= needed) return;
    gain += costInContext(lexicon.table, text, start, end);
    if (gain > (best?.gain ?? 0)) best = { end, hideFrom, hideTo, gain };
  };
  for (let at = 0; at < text.length - 1; at++) {
    if (!isHan(text.charCodeAt(at)) || !isHan(text.charCodeAt(at + 1))) continue;
    proposeNames(lexicon, text, at, weigh);
    if (!best) continue;
    if (held && at >= held.end) report(held.hideFrom, held.hideTo);
    // 张明华 is one name, though 明华 alone is another: a reading inside the held one never replaces it.
    if (!held || at >= held.end || (best.gain > held.gain && best.end > held.end)) held = best;
    best = undefined;
  }
  if (held) report(held.hideFrom, held.hideTo);
}

const STATED_SURNAME = /姓(?<![百同]姓)(?:氏[是为:]?)?(?![名氏什啥])/g;

function findStatedSurnames({ surname, compoundSurnames }: HanLexicon, text: string, report: Report): void {
  eachMatch(STATED_SURNAME, text, (_, at) => {
    if (compoundSurnames.has(pairCode(text.charCodeAt(at), text.charCodeAt(at + 1)))) report(at, at + 2);
    else if (surname[text.charCodeAt(at)]) report(at, at + 1);
  });
}

const DOTTED = /[·•](?<=[\u3400-\u9fff].)(?:[\u3400-\u9fff]{1,6}[·•]){0,2}(?=[\u3400-\u9fff])/g;

/** 约翰·史密斯: from the dot outwards, for as long as the characters are ones that spell foreign names. */
function findDotted({ foreign }: HanLexicon, text: string, report: Report): void {
  eachMatch(DOTTED, text, ({ index }, to) => {
    let start = index - 1;
    let end = to + 1;
    while (index - start < 6 && foreign[text.charCodeAt(start - 1)]) start--;
    while (end - to < 6 && foreign[text.charCodeAt(end)]) end++;
    const touching = foreign[text.charCodeAt(index - 1)] || foreign[text.charCodeAt(to)];
    if (touching && index - start + (end - to) >= 4) report(start, end);
  });
}

/** A form's field, or an introduction, whose whole value is a few characters: a name however rare. */
const eachField = labelled(
  [...ROLES.map((role) => `${role} ?: ?`), "我叫(?![了的个你他她车])", "我的名字[叫是]"],
  String.raw`(?!.{0,3}(?:先生|女士|小姐|老师|经理|什么|[无略啥谁的吗]|本人|同上|未知|不详|必填|公司|外卖))([\u3400-\u9fff]{2,4}(?:·[\u3400-\u9fff]{1,6})?)(?![\u3400-\u9fff:])`,
);

/**
 * Chinese has no capitals or spaces to show a name. So characters count as one where that reading is likelier than
 * every way of splitting them into dictionary words, given how common the surname and given name are, and the context.
 */
export function findHanNames(view: View, report: Report): void {
  if (!view.hasHan) return;
  const lexicon = hanLexicon();
  const text = simplified(view.text);
  findLikely(lexicon, text, report);
  if (text.includes("姓")) findStatedSurnames(lexicon, text, report);
  if (text.includes("·") || text.includes("•")) findDotted(lexicon, text, report);
  eachField(view, ({ 2: name = "" }, end) => report(end - name.length, end));
}
