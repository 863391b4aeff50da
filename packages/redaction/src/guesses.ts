import type { Span } from "@memwarden/anonymizer/scanner";
import type { KeyRules } from "./keys/rules.js";
import { canBeName, looksLikeCode, SURNAME } from "./shapes.js";

// The scanner finds what has a format. Arguments also mention people and their bookings, which have none, and here a
// wrong guess costs one word of a short value. Every repetition is bounded, so the time is linear.

const CAPITALISED = String.raw`\p{Lu}(?:['’]\p{Lu})?\p{Ll}{1,20}(?:-?\p{Lu}\p{Ll}{1,20})?`;
const NAME_RUN = new RegExp(
  String.raw`(?<![\p{Ll}\p{Lu}\d])${CAPITALISED}(?: (?:\p{Lu}\. )?${CAPITALISED}){0,5}`,
  "gu",
);
const BEFORE_NAME =
  /\b(?:(?:mrs?|ms|miss|dr|prof)\.?|user|customer|client|passenger|guest|patient|student|member|named?|name is|i am|i'm|dear|wife|husband|son|daughter|mother|father|friend)[,:]? $/i;
const AFTER_NAME =
  /^(?:['’]s\b| (?:wants|wishes|would|asked|asks|requested|requests|prefers|said|says|needs|has|is an?|is \w+ing)\b)/;

interface Pattern {
  type: string;
  /** The last group that took part is the value, and it ends the match. */
  regex: RegExp;
}

const REFERENCES: Pattern[] = [
  // `ann_lee_4821`, `gift_card_7710382`, `ORD-58213`, `#W2378156`, but not `report_2026` or `build_20260415`
  {
    type: "id",
    regex:
      /(?<![\w-])((?:[A-Za-z]{1,20}_){2,4}\d{3,20}|[A-Za-z]{1,20}_(?!20[1-3]\d(?:[01]\d[0-3]\d)?\b)\d{4,20}|[A-Z]{1,5}-\d{5,20}|#[A-Z]{0,3}\d{5,20})(?![\w-])/g,
  },
  {
    type: "id",
    regex:
      /(?:\b(?:[Rr]eservation|[Bb]ooking|[Cc]onfirmation|[Oo]rder|[Tt]icket|[Aa]ccount|[Ii]nvoice|[Cc]laim|[Tt]racking|[Mm]ember|[Cc]ustomer|[Uu]ser|[Pp]atient|ID|id)s?(?: (?:ID|id|number|no\.?|code|reference))?(?: is)?[ :#("']{1,3}|(?:订单|预订|预约|工单|账|会员|快递|单)(?:编?号)?[是为:： ]{0,2})((?=[\w-]{0,30}\d)(?!\d{4}-\d\d-)\w[\w-]{3,39}\w|[A-Z]{6})(?![\w-])/g,
  },
  {
    type: "card",
    regex: /(?:\bending (?:in|with) |\blast (?:four|4)(?: digits)?(?: are| is|:)? |尾号[是为]?)(\d{4})(?!\d)/gi,
  },
  {
    type: "address",
    regex:
      /\b(\d{1,5}[A-Za-z]? (?:[A-Z][a-z]{1,20} ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Drive|Dr|Lane|Ln|Boulevard|Blvd|Way|Court|Place)\b(?:,? (?:Suite|Apt\.?|Unit) \w{1,6})?)/g,
  },
];

const MENTIONS: Pattern[] = [
  // A record locator mixes letters and digits. A flight number (letters, then digits) and a size (the reverse) don't.
  { type: "id", regex: /\b(?![A-Z]+\d*\b|\d{2,}[A-Z]*\b)([A-Z\d]{6})\b/g },
  { type: "name", regex: new RegExp(`(${SURNAME}\\p{Script=Han}{0,2}?)(?=先生|女士|小姐|老师|医生|同学)`, "gu") },
  {
    type: "name",
    regex: new RegExp(
      `(?:用户|客户|乘客|旅客|患者|学员|联系人|收件人|我叫)[:： ]?(${SURNAME}\\p{Script=Han}{1,2})`,
      "gu",
    ),
  },
];

const SEPARATOR = /["']?[ \t]{0,2}[:=：][ \t]{0,2}["']?/g;
const LABEL = /(?:[A-Za-z][\w-]* )?[A-Za-z][\w-]*$|\p{Script=Han}{1,6}$/u;
const NAME_VALUE = new RegExp(`^(?:${CAPITALISED}(?: ${CAPITALISED}){0,3}|\\p{Script=Han}{2,4})`, "u");

function findPatterns(patterns: Pattern[], text: string, spans: Span[]): void {
  for (const { type, regex } of patterns) {
    for (let match = regex.exec(text); match; match = regex.exec(text)) {
      spans.push({ start: regex.lastIndex - (match[1] as string).length, end: regex.lastIndex, type });
    }
  }
}

/** Runs of capitalised words: one that a cue marks as a person, or, if `uncued`, any two or more. */
function findNames(text: string, uncued: boolean, spans: Span[]): void {
  for (let match = NAME_RUN.exec(text); match; match = NAME_RUN.exec(text)) {
    let start = match.index;
    let end = start;
    let count = 0;
    for (const word of [...match[0].split(" "), ""]) {
      if (word && (word.endsWith(".") || canBeName(word))) {
        end += word.length + 1;
        count++;
        continue;
      }
      const isCued = count > 0 && BEFORE_NAME.test(text.slice(Math.max(0, start - 12), start));
      if (isCued || (uncued && (count > 1 || (count === 1 && AFTER_NAME.test(text.slice(end - 1, end + 24)))))) {
        spans.push({ start, end: end - 1, type: "name" });
      }
      start = end += word.length + 1;
      count = 0;
    }
  }
}

function labelledValue(type: string, rest: string, isDelimited: boolean): string | undefined {
  if (isDelimited) return /^[^"'&\n]+/.exec(rest)?.[0];
  if (type === "name") return NAME_VALUE.exec(rest)?.[0];
  const value = (type === "address" ? /^[^\n;|；。]+/ : /^[\w@.+/#-]*\w/).exec(rest)?.[0];
  return value && looksLikeCode(value) ? value : undefined;
}

/** Fields written out as text: a form, a query string, YAML, a Python dict or JSON that is cut short. */
export function findLabelled(text: string, rules: KeyRules, spans: Span[] = []): Span[] {
  for (let match = SEPARATOR.exec(text); match; match = SEPARATOR.exec(text)) {
    const label = LABEL.exec(text.slice(Math.max(0, match.index - 32), match.index))?.[0];
    const rule = label && rules(label);
    if (!rule || !(rule.role === "personal" || rule.role === "party" || rule.bare === "name")) continue;
    const start = SEPARATOR.lastIndex;
    const isQuoted = /["']$/.test(match[0]);
    const rest = text.slice(start, start + 200);
    const isParameter = match[0] === "=";
    const value = labelledValue(rule.type, isParameter ? rest.replace(/\s.*/s, "") : rest, isQuoted || isParameter);
    if (value) spans.push({ start, end: start + value.length, type: rule.type });
  }
  return spans;
}

/** Values that their own form or the words beside them show to be personal. */
export function findEvident(text: string, rules: KeyRules, uncuedNames = false): Span[] {
  const spans = findLabelled(text, rules);
  if (/\d|[A-Z]{6}/.test(text)) findPatterns(REFERENCES, text, spans);
  if (text.includes(" ")) findNames(text, uncuedNames, spans);
  return spans;
}

/** The evident values, and whatever else has the form of a name or a booking code. */
export function findPossible(text: string, rules: KeyRules): Span[] {
  const spans = findEvident(text, rules, true);
  findPatterns(MENTIONS, text, spans);
  return spans;
}
