import { anyOf, type Language } from "../language.js";
import { LASTING } from "./lasting.js";
import { PASSING } from "./passing.js";
import { DEALINGS, PERSON, RECORDS, THEIR, words } from "./words.js";

const { raw } = String;

/** Words that begin what is said of a subject. */
const VERB = anyOf(`
  is are am was were has have had will would can cannot can't does doesn't do don't did didn't always never usually often
  only also still now just currently generally normally typically prefers? likes? loves? hates? dislikes? wants? needs?
  lives? works? speaks? uses? owns? takes? pays? owes? avoids? enjoys? expects? keeps? teaches studies plays drives
  asked requested paid ${DEALINGS}`);
const OPENS_CLAUSE = raw`(?:${PERSON}|it|there|${THEIR}|${VERB}|the ${words(3)}(?:is|are|was|were|has|have))\b`;

const UNSTATED = [
  `"[^"]{1,80}"|“[^”]{1,80}”|(?<![a-z])['‘][^']{1,60}'(?![a-z])`,
  raw`\b(?:if|when(?:ever)?|unless|in case|as soon as|any ?time|(?:every|each) time|(?:once|before|after) (?:an?|any|each|it|${THEIR}))\b[^,]{0,120}`,
  raw`^${PERSON} (?:said|says|mentioned|stated|noted|explained|reported|reports|indicated|shared|told (?:us|me|the [a-z]{1,9}))(?: that| (?=${PERSON} |${THEIR} ))`,
  raw`\b(?:usa today|today show|(?:same|next)[- ]day|left-hand(?:ed)?|work-life balance|(?:named|nicknamed) [a-z]{2,12})\b`,
];

export const ENGLISH: Language = {
  joint: new RegExp(
    // A comma alone ends a clause only if a verb came before it, unlike in "For this trip, she prefers the train".
    `,? (?:and|but|because|so|while|although|though|whereas) (?=${OPENS_CLAUSE})|, (?=${OPENS_CLAUSE}|\\d)(?<=(?:is|has|are|have|am|[a-z]{3}s|ed) [^,]{1,80}, )(?<!(?:^(?:for|on|in|at|as|during|until|this|next|last)|, who) [^,]{1,80}, )| [—–] |—`,
    "gi",
  ),
  opensWithCondition:
    /^(?:if|when(?:ever)?(?! [^,]{0,60}(?:ed|was|were),)|unless|in case|any ?time|(?:every|each) time|once|should)\b/i,
  unstated: new RegExp(UNSTATED.join("|"), "gi"),
  person: new RegExp(
    raw`^${PERSON}(?= )|^(?:i|we|they)(?=')|^(?!(?:${VERB}|${RECORDS}|it|there|this|that)\b)[a-z]{2,20}(?= ${VERB}\b)`,
    "i",
  ),
  lacksSubject: new RegExp(raw`^${VERB}\b`, "i"),
  space: " ",
  ...LASTING,
  ...PASSING,
};
