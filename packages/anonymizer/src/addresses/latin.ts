import { eachMatch, followedBy, precededBy, type Report, reportMatches } from "../finders/finder.js";
import { LINK } from "../finders/labels.js";
import type { View } from "../view.js";
import { anyOf, FUNCTION_WORDS, wordSet } from "../words.js";
import { addressEnd, LETTER } from "./extent.js";
import { LOOSE_STREET_TYPE, STREET_ENDING, STREET_PREFIX, STREET_TYPE, UNIT_TYPE } from "./streets.js";

const WORD = `[${LETTER}][${LETTER}'.-]{0,24}`;
const CAPITALISED = String.raw`[A-Z\u00c0-\u00de\u0100-\u024f\u0386-\u03ab\u0400-\u042f][${LETTER}'.-]{0,24}`;
const HOUSE = String.raw`\d{1,6}[A-Za-z]?(?:[/-](?:\d{1,5}[A-Za-z]?|[A-Z]{1,3}))?(?:-\d{1,2})?`;
const WORD_START = String.raw`(?<![${LETTER}\d])`;
const WORD_END = String.raw`(?![${LETTER}\d])`;
const PARTICLE = "(?:d[aeiou]s?|del|della|dei|la|le|les|van|der|el) ";

// Everything but a bare street name has a number in it, so the search goes from number to number.
const NUMBER = new RegExp(String.raw`(?<![${LETTER}\d$£€.:/-])${HOUSE}(?![${LETTER}\d%:]|[.,]\d)`, "g");
const STREET_AFTER = new RegExp(
  String.raw`,? ((?:(?:${WORD}|\d{1,3}(?:st|nd|rd|th)) ){1,4}?)(?:(${STREET_TYPE})|${LOOSE_STREET_TYPE})${WORD_END}`,
  "iy",
);
const PREFIXED_AFTER = new RegExp(String.raw`(?: bis)?,? ${STREET_PREFIX} (?:${PARTICLE}){0,2}(${WORD})`, "iy");
const STREET_BEFORE = new RegExp(
  String.raw`(?<=${WORD_START}(${STREET_PREFIX} (?:${WORD} ){0,4}?${WORD}|${WORD} ?${STREET_ENDING}),?  (?:n[or°º]?\.? ?)?)`,
  "iy",
);
const BOX_BEFORE =
  /(?<=\b((?:p\.? ?o\.? ?|post(?: office)? ?|gpo )box|postfach|postbus|apartado|private bag|psc|cmr|unit(?= \d+,? box)) #?)/iy;
const UNIT_BEFORE = new RegExp(String.raw`(?<=\b(${UNIT_TYPE})\.? ?#?[A-Z]?)`, "iy");
/** What may lead up to a street on the same line: a unit, a building's number or name. */
const UNIT_LABEL = String.raw`(?:(?:${UNIT_TYPE}|[Nn]o|${capitalised(UNIT_TYPE)})\.? ?#?|#)`;
const LEAD = new RegExp(
  String.raw`(?<=${WORD_START}((?:${UNIT_LABEL}?${HOUSE},?[ \n]){0,3}(?:(?:${CAPITALISED} ){1,3}(?:House|Cottage|Court|Building|Towers?|Mansions|Apartments),\s)?${UNIT_LABEL}?))`,
  "y",
);
const NAME_BEFORE = new RegExp(String.raw`(?<=${WORD_START}((?:${CAPITALISED} (?:${PARTICLE}){0,2}){1,3}))`, "y");
const precedesUnit = followedBy(String.raw`,?\s{1,3}[> ]{0,2}(?:apt|apartment|suite|ste|flat|unit)\.? #?[a-z]?\d`);
const precedesPostcodeAndTown = followedBy(
  String.raw`,\s(?:\d{4,5}|\d\d-\d{3}|\d{3} \d\d)(?: [A-Z]{2})? ${CAPITALISED}`,
  "",
);

const CUE = anyOf(String.raw`
  (?<!(?:ip|mail|mac|web|wallet|memory)~)address(?:es)?(?:~line)?(?:~?[12](?=["*:]))?(?:~(?:of|for)~[^\n.]{1,30}?)?(?:~(?:is|was|to|as)|["*]{0,2}[:?](?:~it(?:'s|~is))?)
  (?:live[sd]?|living|resides?|residing|located|staying|based)~(?:at|on) (?:ship(?:ped)?|deliver(?:ed)?|moved?|moving|sen[dt]|mail(?:ed)?)(?:~(?:it|them|this))?~to[:?]?
  street: residence:`);
const isAnnounced = precededBy(String.raw`\b${CUE}[\s:*">-]{0,12}`);

const MEASURES = wordSet(`
  minute minutes min mins hour hours hr day days week weeks month months year years mile miles km block blocks meter metre
  people guests passengers items bags star way lane lanes point points percent step steps stop stops more free pm am
  times dollars seats one two first second third new hard usb ssd gb tb wheel car cars`);

function capitalised(alternatives: string): string {
  return alternatives.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const leadLength = (text: string, at: number): number => matchAt(LEAD, text, at)?.[1]?.length ?? 0;
const isLowerCase = (text: string): boolean => text === text.toLowerCase();

/** "12 Main Street" or "5 rue Lepic": the end of the street that follows a house number. */
function streetAfter(text: string, start: number, end: number): number | undefined {
  const typed = matchAt(STREET_AFTER, text, end);
  if (typed) {
    const words = (typed[1] as string).trim().split(" ");
    const ordinary = words.some(
      (word) => (FUNCTION_WORDS.has(word) && word !== "of") || MEASURES.has(word) || /[a-z]{3}\.$/.test(word),
    );
    const vouched =
      typed[2] ||
      /^,? [A-Z\d].* [A-Z]\w+$/.test(typed[0]) ||
      isAnnounced(text, start) ||
      precedesUnit(text, end + typed[0].length);
    if (!ordinary && vouched) return end + typed[0].length;
  }
  const prefixed = matchAt(PREFIXED_AFTER, text, end);
  if (!prefixed || FUNCTION_WORDS.has(prefixed[1]?.toLowerCase() ?? "")) return undefined;
  const english = /^,? (?:via|place|route) /.test(prefixed[0]) && !/ d[eu]s? /.test(prefixed[0]);
  return english ? undefined : end + prefixed[0].replace(/\.$/, "").length;
}

/** "Hauptstraße 5", "Via Roma 12", "PO Box 7": the start of the street that a number follows. */
function streetBefore(text: string, start: number, end: number): number | undefined {
  const box = matchAt(BOX_BEFORE, text, start)?.[1];
  if (box) return text.lastIndexOf(box, start);
  const street = matchAt(STREET_BEFORE, text, start)?.[1];
  if (street) {
    const english =
      /^(?:via|place|route|plaza|avenue|boulevard) |(?:ring|gate|tie|tee|ut|str|\bu\.)$/.test(street) &&
      (isLowerCase(street.charAt(0)) || /(?:[^d]ring| gate|[^n]tie|ut|tee)$/.test(street));
    const ordinary = street.split(" ").some((word) => FUNCTION_WORDS.has(word) && word !== "do" && word !== "via");
    if (!english && !ordinary) {
      const from = text.lastIndexOf(street, start);
      const more = matchAt(NAME_BEFORE, text, from)?.[1] ?? "";
      return leadLength(text, from - more.length) > 0 ? from - more.length : from;
    }
  }
  const name = matchAt(NAME_BEFORE, text, start)?.[1];
  if (!name || matchAt(UNIT_BEFORE, text, start)) return undefined;
  const from = start - name.length;
  const lead = from - leadLength(text, from);
  return precedesUnit(text, end) || precedesPostcodeAndTown(text, end) || isAnnounced(text, lead) ? from : undefined;
}

const precedesName = followedBy(
  String.raw` (?!(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b(?![ ,]+[A-Z])|[AP]M\b)${CAPITALISED}`,
  "",
);
const followsAt = precededBy(String.raw`\bat `);
const POSTAL_TAIL = /[,\n][^\d]{2,60}\s\d{5,6}\b|\b(?:Apt|Suite|Flat|Unit)\.? \d/;

/** A number before words that name no type of street: a label, a postcode or a town has to vouch for it. */
function leadsAddress(text: string, start: number, end: number): boolean {
  const announced = isAnnounced(text, start);
  if (!announced && !precedesName(text, end)) return false;
  const tail = text.slice(end, addressEnd(text, end, announced));
  if (announced) return /\p{L}{3}/u.test(tail) && !MEASURES.has(tail.trim().split(" ")[0] as string);
  return POSTAL_TAIL.test(tail) || (end - start > 1 && followsAt(text, start) && /[a-z], [A-Z]/.test(tail));
}

/** The street or box that a number belongs to, if any. */
function coreAround(text: string, start: number, end: number): [number, number] | undefined {
  const streetEnd = streetAfter(text, start, end);
  if (streetEnd) return [start, streetEnd];
  const streetStart = streetBefore(text, start, end);
  if (streetStart !== undefined) return [streetStart, end];
  const unit = matchAt(UNIT_BEFORE, text, start)?.[1];
  if (unit) {
    const from = text.lastIndexOf(unit, start);
    return /^(?:apt|apartment|Suite|Ste|Flat)$/i.test(unit) || isAnnounced(text, from) ? [from, end] : undefined;
  }
  return leadsAddress(text, start, end) ? [start, end] : undefined;
}

const STATE = anyOf(
  `A[LKZRAEP] C[AOT] D[EC] FL GA HI I[ALN] K[SY] LA M[ADEINOST] N[CDEHJMVY] O[HKR] PA RI S[CD] T[NX] UT V[AT] W[AIVY]`,
);
const POSTCODE = new RegExp(
  String.raw`\b(?:${STATE},? \d{5}(?:-\d{4})?|(?:NSW|VIC|QLD|TAS|ACT) \d{4}|[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b`,
  "g",
);
const LABELLED_POSTCODE = new RegExp(
  String.raw`(?:\bzip(?:[ _-]?code)?|\bpost(?:al)?[ _-]?code|邮编|邮政编码)${LINK}(\d{4,6}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z][a-z\d])\b`,
  "gi",
);
const CROSS_STREET = String.raw`(?:(?:${CAPITALISED}|\d\w{0,5}) ){0,3}(?:${CAPITALISED}|\d\w{0,5})`;
const CORNER = new RegExp(String.raw`\b(?:the )?corner of ${CROSS_STREET} (?:and|&) ${CROSS_STREET}(?<!\.)`, "g");
const BARE_STREET = / (?:Street|Avenue|Road|Boulevard|Lane|Terrace|Crescent|St\.(?! [A-Z])|Ave|Rd|Blvd)(?![a-z])/g;

/** Street addresses in Latin script, found by their shape: no gazetteer is needed. */
export function findLatinAddresses({ text, longestNumber }: View, report: Report): void {
  if (text.length < 7) return;
  eachMatch(BARE_STREET, text, ({ index }, end) => {
    const name = matchAt(NAME_BEFORE, text, index + 1)?.[1]?.replace(/^(?:The|On|At|In|\w{3,}\.) /, "");
    if (name && !/^(?:Wall|Sesame|Silk) $/.test(name)) {
      const start = index + 1 - name.length;
      report(start - leadLength(text, start), text[end] === "," ? addressEnd(text, end, false) : end);
    }
  });
  if (text.includes("corner of ")) reportMatches(CORNER, text, report);
  if (longestNumber === 0) return;
  eachMatch(NUMBER, text, ({ index }, numberEnd) => {
    const core = coreAround(text, index, numberEnd);
    if (!core) return;
    const end = addressEnd(text, core[1], isLowerCase(text.slice(core[0], core[1])));
    report(core[0] - leadLength(text, core[0]), end);
    NUMBER.lastIndex = end;
  });
  if (longestNumber < 2) return;
  reportMatches(POSTCODE, text, report);
  reportMatches(LABELLED_POSTCODE, text, report);
}
