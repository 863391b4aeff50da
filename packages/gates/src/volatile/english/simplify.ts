import { anyOf, ready } from "../language.js";

const { raw } = String;

export const PERSON: string = raw`(?:(?:the |this )?(?:user|customer|client|student|patient|passenger|guest|member|caller|learner|travell?er|subscriber|shopper|developer)|i|we|he|she|they)`;

const MONTH = anyOf(`
  jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)?
  nov(?:ember)? dec(?:ember)?`);
const NUMBER_WORD = anyOf(`
  zero one(?!-) two three four five six seven eight nine ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen
  (?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]{3,5})? hundred thousand a_few a_couple(?:_of)? several half`);

/** Words that are quoted, supposed, part of a name, or only introduce a statement. */
const UNSTATED = [
  /"[^"]{1,80}"|“[^”]{1,80}”|(?<![a-z])['‘][^']{1,60}'(?![a-z])/g,
  /\b(?:if|when(?:ever)?(?! (?:\w+ ){1,2}(?:was|were) (?:\d|young|little|an? ))|unless|in case|as soon as|any ?time|(?:every|each) time|(?<!look\w{0,3} |(?:hour|minutes) )(?:once|before|after) (?:an?|any|each|it|his|her|their|my|our))\b(?![^,]{0,120}\b(?:yesterday|last night|this morning))[^,]{0,120}/g,
  /\b(?:usa today|today show|(?:same|next)[- ]day|left-hand(?:ed)?|work-life balance)\b|(?<=\b(?:named|nicknamed) )\w+/g,
];

const REWRITES: [RegExp, string][] = [
  [/\b(?:can'?t|cannot)\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/n't\b/g, " not"],
  [
    /'m\b|'re\b|(?<=\b(?:s?he|it|there|that))'s\b|'s(?= (?:out|down|been|not|still|gone|nearly|almost|running|on the)\b)| (?:am(?<!\d am)|are)\b/g,
    " is",
  ],
  [/'ve\b| have\b/g, " has"],
  [/'ll\b/g, " will"],
  [/'d\b/g, " would"],
  [/ were\b/g, " was"],
  [/ do\b/g, " does"],
  [new RegExp(raw`\b(?:${PERSON}'s|his|her|their|my|our)\b`, "g"), "THEIR"],
  [
    new RegExp(
      raw`^${PERSON}\b(?! (?:service|support|portal|discount|loan))|\b(?:(?:the )?user|the (?:customer|client|patient)|s?he|i|we|they|me|him)\b`,
      "g",
    ),
    "USER",
  ],
  [
    /^USER (?:said|says|mentioned|stated|noted|explained|reported|reports|indicated|shared|confirmed|told (?:us|USER|the \w+))(?: that | (?=USER |THEIR |the ))/,
    "",
  ],
  [
    new RegExp(
      raw`\b${MONTH}\.? \d\d?(?:st|nd|rd|th)?\b|\b\d\d?(?:st|nd|rd|th)? (?:of )?${MONTH}\b|\b\d{4}-\d\d-\d\d|\b\d\d?/\d\d?/\d{2,4}`,
      "g",
    ),
    "DATE",
  ],
  [/\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b/g, "WEEKDAY"],
  [/\b\d\d?(?::\d\d)? ?[ap]\.?m\b|\b\d\d?:\d\d|\b(?:noon|midnight|\w{1,6} o'clock)\b/g, "CLOCK"],
  [/(?<=\b(?:in|since|until|from|around|by|before) (?:[a-z]{3,9} )?)(?:19|20)\d\d\b/g, "YEAR"],
  [/(?<=\d)(?=[gm]b\b)/g, " "],
  [/\b\d{1,3}(?:st|nd|rd|th)\b/g, "NTH"],
  [new RegExp(raw`(?<![\w#])(?:\d(?:[\d,.]{0,14}\d)?k?|${NUMBER_WORD})\b`, "g"), "NUM"],
  [
    /(?:[$€£¥₹]|\b(?:usd|eur|gbp|rmb|cny|rs\.?)) ?NUM|NUM ?(?:dollars|bucks|euros|pounds|quid|yuan|yen|rupees|cents|usd|eur|gbp|rmb)\b/g,
    "SUM",
  ],
  [/ ?(?:%|per ?cent\b)/g, "%"],
  [/(?<![\w#-])(?:#\w{1,20}|[a-z]{0,4}-?\d[\w-]{0,20})/g, "REF"],
];

/**
 * Lower-case text in which each open class of words is one capitalised token, so that the signs stay short:
 * "I've paid $5 on my 2 orders" becomes "USER has paid SUM on THEIR NUM orders". The tokens are USER, THEIR, DATE,
 * WEEKDAY, CLOCK, YEAR, NTH, NUM, SUM and REF. "Is", "was", "has" and "does" stand for their plurals too.
 */
export function simplify(clause: string): string {
  const stated = UNSTATED.reduce((text, words) => text.replace(words, ""), clause.toLowerCase()).trim();
  return REWRITES.reduce((text, [words, token]) => text.replace(ready(words), token), stated)
    .replace(/[.!;]$/, "")
    .trim();
}
