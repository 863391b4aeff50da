import { anyOf, ready } from "../language.js";
import { pattern } from "./words.js";

const { raw } = String;

type Rewrite = [words: RegExp, replacement: string];

function everywhere(source: string): RegExp {
  return new RegExp(pattern(source), "g");
}

const ROLE = anyOf(`
  user customer client student patient passenger guest member caller learner travell?er subscriber shopper developer`);
export const PERSON: string = `(?:(?:the |this )?${ROLE}|i|we|he|she|they)`;

const MONTH = anyOf(`
  jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)?
  nov(?:ember)? dec(?:ember)?`);
const DAY_OF_MONTH = raw`\d\d?(?:st|nd|rd|th)?`;
const NUMBER_WORD = anyOf(`
  zero one(?!-) two three four five six seven eight nine ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen
  (?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]{3,5})? hundred thousand a_few a_couple(?:_of)? several half`);
const CURRENCY = anyOf("dollars bucks euros pounds quid yuan yen rupees cents usd eur gbp rmb");

const SUPPOSING = raw`\b(?:if|unless|in case|as soon as|any ?time|(?:every|each) time
  |when(?:ever)?(?! (?:\w+ ){1,2}(?:was|were) (?:\d|young|little|an? ))
  |(?<!look\w{0,3} |(?:hour|minutes) )(?:once|before|after) (?:an?|any|each|it|his|her|their|my|our))\b`;
const REPORTING = anyOf(`
  said says mentioned stated noted noticed explained reported reports indicated shared was_(?:told|informed|advised)
  told_(?:us|USER|the_[a-z]+)`);
/** After these, "'s" is a verb and not a possessive. */
const PREDICATE = raw`(?:out|down|been|not|still|gone|missing|stuck|late|ready|nearly|almost|running|on (?:the|\d+))\b
  |[a-z]{3,12}ed(?:$|[.!,]| (?:again|out|up|by|at|to)\b)`;

/** Words that are quoted, supposed, part of a name, or only open a remark. */
const UNSTATED: Rewrite[] = [
  [/"[^"]{1,80}"|“[^”]{1,80}”|(?<![a-z])['‘][^']{1,60}'(?![a-z])/g, ""],
  [everywhere(raw`${SUPPOSING}(?![^,]{0,120}\b(?:yesterday|last night|this morning))[^,]{0,120}`), ""],
  [/\b(?:usa today|today show|(?:same|next)[- ]day|left-hand(?:ed)?|work-life balance)\b/g, ""],
  [/(?<=\b(?:nick)?named )\w+|^ *(?:(?:ugh|oh|well|sorry|hi|hey|ok|okay|so|fyi|note|update)[,:!] )?/g, ""],
];

const AUXILIARIES: Rewrite[] = [
  [/\b(?:can'?t|cannot)\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/n't\b/g, " not"],
  [everywhere(raw`(?:'m|'re|(?<=\b(?:s?he|it|there|that))'s|(?<!\d) am| are)\b|'s(?= (?:${PREDICATE}))`), " is"],
  [/'ve\b| have\b/g, " has"],
  [/'ll\b/g, " will"],
  [/'d\b/g, " would"],
  [/ were\b/g, " was"],
  [/ do\b/g, " does"],
];

const PEOPLE: Rewrite[] = [
  [everywhere(raw`\b(?:${PERSON}'s|his|her|their|my|our)\b`), "THEIR"],
  [everywhere(raw`^${PERSON}\b(?! (?:service|support|portal|discount|loan))`), "USER"],
  [/\b(?:(?:the )?user|the (?:customer|client|patient)|s?he|i|we|they|me|him)\b/g, "USER"],
  [pattern(`^USER ${REPORTING}(?: that | (?=USER |THEIR |the ))`), ""],
];

/** In this order, since each takes digits that the later ones would claim. */
const FIGURES: Rewrite[] = [
  [everywhere(raw`\b(?:${MONTH}\.? ${DAY_OF_MONTH}|${DAY_OF_MONTH} (?:of )?${MONTH})\b`), "DATE"],
  [/\b\d{4}-\d\d-\d\d|\b\d\d?\/\d\d?\/\d{2,4}/g, "DATE"],
  [/\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b/g, "WEEKDAY"],
  [/\b\d\d?(?::\d\d)? ?[ap]\.?m\b|\b\d\d?:\d\d|\b(?:noon|midnight|\w{1,6} o'clock)\b/g, "CLOCK"],
  [/(?<=\b(?:in|since|until|from|around|by|before) (?:[a-z]{3,9} )?)(?:19|20)\d\d\b/g, "YEAR"],
  [/(?<=\d)(?=[gm]b\b)/g, " "],
  [/\b\d{1,3}(?:st|nd|rd|th)\b/g, "NTH"],
  [everywhere(raw`(?<![\w#])(?:\d(?:[\d,.]{0,14}\d)?k?|${NUMBER_WORD})\b`), "NUM"],
  [everywhere(raw`(?:[$€£¥₹]|\b(?:usd|eur|gbp|rmb|cny|rs\.?)) ?NUM|NUM ?${CURRENCY}\b`), "SUM"],
  [/ ?(?:%|per ?cent\b)/g, "%"],
  [/(?<![\w#-])(?:#\w{1,20}|[a-z]{0,4}-?\d[\w-]{0,20})/g, "REF"],
];

const REWRITES = [...UNSTATED, ...AUXILIARIES, ...PEOPLE, ...FIGURES];

/**
 * Lower-case text in which each open class of words is one capitalised token, so that the signs stay short:
 * "I've paid $5 on my 2 orders" becomes "USER has paid SUM on THEIR NUM orders". The tokens are USER, THEIR, DATE,
 * WEEKDAY, CLOCK, YEAR, NTH, NUM, SUM and REF. "Is", "was", "has" and "does" stand for their plurals too.
 */
export function simplify(clause: string): string {
  let text = clause.toLowerCase();
  for (const [words, replacement] of REWRITES) text = text.replace(ready(words), replacement);
  return text.replace(/[.!;]$/, "").trim();
}
