import { eachMatch, type Report, reportMatches } from "../finders/finder.js";
import { LINK, labelled } from "../finders/labels.js";
import type { View } from "../view.js";
import { anyOf, wordList } from "../words.js";
import { addressEnd } from "./extent.js";
import { leadLength, nameBefore } from "./lead.js";
import { CAPITALISED, HOUSE, LETTER } from "./shapes.js";
import { streetAround } from "./street.js";

// Everything but a bare street name has a number in it, so the search goes from number to number.
const NUMBER = new RegExp(
  String.raw`\b(?=\d)(?<![${LETTER}$£€:/-]|\d\.)${HOUSE}(?![${LETTER}\d%:]|[.,]\d)(?:(?=,? ?[${LETTER}])|(?<=[${LETTER}][., #]{1,3}[\w/-]{1,12})|(?= \d))`,
  "g",
);
const STATE = anyOf(
  `A[LKZRAEP] C[AOT] D[EC] FL GA HI I[ALN] K[SY] LA M[ADEINOST] N[CDEHJMVY] O[HKR] PA RI S[CD] T[NX] UT V[AT] W[AIVY]`,
);
const POSTCODE = new RegExp(
  String.raw`\b(?:${STATE},? \d{5}(?:-\d{4})?|(?:NSW|VIC|QLD|TAS|ACT) \d{4}|[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b`,
  "g",
);
const eachPostcode = labelled(
  wordList("zip(?:[~_-]?code)? post(?:al)?[~_-]?code 邮编 邮政编码"),
  String.raw`${LINK}(\d{4,6}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z][a-z\d])\b`,
);
const CROSS_STREET = String.raw`(?:(?:${CAPITALISED}|\d\w{0,5}) ){0,3}(?:${CAPITALISED}|\d\w{0,5})`;
const CORNER = new RegExp(String.raw`\b(?:the )?corner of ${CROSS_STREET} (?:and|&) ${CROSS_STREET}(?<!\.)`, "g");
const BARE_STREET = / (?:Street|Avenue|Road|Boulevard|Lane|Terrace|Crescent|St\.(?! [A-Z])|Ave|Rd|Blvd)(?![a-z])/g;

/** Street addresses in Latin script, found by their shape: no gazetteer is needed. */
export function findLatinAddresses(view: View, report: Report): void {
  const { text, longestNumber, longestToken } = view;
  if (text.length < 7 || longestToken < 2) return;
  eachMatch(BARE_STREET, text, ({ index }, end) => {
    const name = nameBefore(text, index + 1).replace(/^(?:The|On|At|In|\w{3,}\.) /, "");
    if (name && !/^(?:Wall|Sesame|Silk) $/.test(name)) {
      const start = index + 1 - name.length;
      report(start - leadLength(text, start), text[end] === "," ? addressEnd(text, end, false) : end);
    }
  });
  if (text.includes("corner of ")) reportMatches(CORNER, text, report);
  if (longestNumber === 0) return;
  eachMatch(NUMBER, text, ({ index }, numberEnd) => {
    const core = streetAround(text, index, numberEnd);
    if (!core) return;
    const end = addressEnd(text, core[1], !/\p{Lu}/u.test(text.slice(...core)));
    report(core[0] - leadLength(text, core[0]), end);
    NUMBER.lastIndex = end;
  });
  if (longestNumber < 2) return;
  reportMatches(POSTCODE, text, report);
  eachPostcode(view, ({ 2: code = "" }, end) => report(end - code.length, end));
}
