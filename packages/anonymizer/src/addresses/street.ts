import { followedBy, matchAt, precededBy } from "../finders/finder.js";
import { anyOf, FUNCTION_WORDS, wordSet } from "../words.js";
import { addressEnd } from "./extent.js";
import { leadLength, nameBefore } from "./lead.js";
import { CAPITALISED, PARTICLE, WORD, WORD_END, WORD_START } from "./shapes.js";
import { LOOSE_STREET_TYPE, STREET_ENDING, STREET_PREFIX, STREET_TYPE, UNIT_TYPE } from "./streets.js";

const STREET_AFTER = new RegExp(
  String.raw`,? ((?:(?:${WORD}|\d{1,3}(?:st|nd|rd|th)) ){1,4}?)(?:(${STREET_TYPE})|${LOOSE_STREET_TYPE})${WORD_END}`,
  "iy",
);
const PREFIXED_AFTER = new RegExp(`(?: bis)?,? ${STREET_PREFIX} (?:${PARTICLE}){0,2}(${WORD})`, "iy");
const STREET_BEFORE = new RegExp(
  String.raw`(?<=${WORD_START}(${STREET_PREFIX} (?:${WORD} ){0,4}?${WORD}|${WORD} ?${STREET_ENDING}),? (?:n[or°º]?\.? ?)?)`,
  "iy",
);
const BOX_BEFORE =
  /(?<=\b((?:p\.? ?o\.? ?|post(?: office)? ?|gpo )box|postfach|postbus|apartado|private bag|psc|cmr|unit(?= \d+,? box)) #?)/iy;
const UNIT_BEFORE = new RegExp(String.raw`(?<=\b(${UNIT_TYPE})\.? ?#?[A-Z]?)`, "iy");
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
      (followsAt(text, start) &&
        !/^(?:way|run|pass|point|view|green|walk|row|close)$/.test(typed[0].split(" ").at(-1) as string)) ||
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

/** "via email 2", "during 2024", "gate 12": English that happens to have the form of a foreign street. */
const ENGLISH_LOOK_ALIKE =
  /^(?:via|place|route|plaza|avenue|boulevard) |^(?:Place|Route) (?!d[eu]s? )|^[a-z].*(?:ring|gate|tie|tee|str| u\.)$|(?:[^d ]ring|[a-z]gate|[^n]tie|tee| Gate|[ae]ter|[^ ]ut|[^ ]ter)$/;

/** "Hauptstraße 5", "Via Roma 12", "PO Box 7": the start of the street that a number follows. */
function streetBefore(text: string, start: number, end: number): number | undefined {
  const box = matchAt(BOX_BEFORE, text, start)?.[1];
  if (box) return text.lastIndexOf(box, start);
  const street = matchAt(STREET_BEFORE, text, start)?.[1];
  if (street) {
    const english = ENGLISH_LOOK_ALIKE.test(street);
    const ordinary = street.split(" ").some((word) => FUNCTION_WORDS.has(word) && word !== "do" && word !== "via");
    if (!english && !ordinary) {
      const from = text.lastIndexOf(street, start);
      const more = nameBefore(text, from);
      return leadLength(text, from - more.length) > 0 ? from - more.length : from;
    }
  }
  const name = nameBefore(text, start);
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
const isSituated = precededBy(String.raw`(?:\b(?:is|are|them|it|us)|'s|'re) at `);
const POSTAL_TAIL = /[,\n][^\d]{2,60}\s(?:\d{5,6}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b|\b(?:Apt|Suite|Flat|Unit)\.? \d/;

/** A number before words that name no type of street: a label, a postcode or a town has to vouch for it. */
function leadsAddress(text: string, start: number, end: number): boolean {
  const announced = isAnnounced(text, start);
  if (!announced && !precedesName(text, end)) return false;
  const tail = text.slice(end, addressEnd(text, end, announced));
  if (announced) return /\p{L}{3}/u.test(tail) && !MEASURES.has(tail.trim().split(" ")[0] as string);
  if (isSituated(text, start) && /^ [A-Z][a-z]{2}/.test(tail)) return true;
  return POSTAL_TAIL.test(tail) || (end - start > 1 && followsAt(text, start) && /[a-z], [A-Z]/.test(tail));
}

/** The street or box that a number belongs to, if any. */
export function streetAround(text: string, start: number, end: number): [number, number] | undefined {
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
