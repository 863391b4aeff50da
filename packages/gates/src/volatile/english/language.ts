import { anyOf, type Language } from "../language.js";
import { LASTING } from "./lasting.js";
import { PASSING } from "./passing.js";
import { PERSON, simplify } from "./simplify.js";
import { parse } from "./topic.js";
import { pattern } from "./words.js";

const { raw } = String;

/** Words that begin what is said of a subject. */
const VERB = anyOf(`
  is are am was were has have had will would can cannot can't does doesn't do don't did didn't always never usually often
  only also still now just currently generally normally typically prefers? likes? loves? hates? dislikes? wants? needs?
  lives? works? speaks? uses? owns? takes? pays? owes? avoids? enjoys? expects? keeps? teaches studies plays drives
  asked requested paid (?:re)?booked reserved cancell?ed rescheduled ordered missed`);
const OPENS_CLAUSE = raw`(?:${PERSON}|it|there|his|her|their|my|our|${VERB}|the (?:[^ ]{1,30} ){0,3}?(?:is|are|was|were|has|have|(?<!the )[a-z]{3,12}ed))\b`;

const LESSON = pattern(raw`
  (?<![\w@.])[a-z]{2,20}(?:_[a-z]{2,20}){1,4}\W? (?:call |tool )?(?:fail|succe|work|return|reject|need|requir|time)
  |\b(?:work(?:s|ed)|succeed(?:s|ed)|fixed|(?:re)?solved) (?:only )?(?:after|once|by|when)\b
  |\b(?:fix(?:es|ed)|(?:re)?solve[sd]) (?:it|this)\b|\bworkaround|\bthen (?:succeeded|worked)
  |\bfail(?:s|ed) (?:until|unless|without|because ~8 (?:missing|invalid|required))
  |\breturn(?:s|ed) (?:no|nothing|an? (?:error|empty))\b`);

export const ENGLISH: Language = {
  joint: new RegExp(
    // A comma alone ends a clause only if a verb came before it, unlike in "For this trip, she prefers the train".
    `,? (?:and|but|because|so|while|although|though|whereas) (?=${OPENS_CLAUSE})|, (?=${OPENS_CLAUSE}|\\d)(?<=(?:is|has|are|have|am|[a-z]{3}s|ed) [^,]{1,80}, )(?<!(?:^(?:for|on|in|at|as|during|until|this|next|last)|, who) [^,]{1,80}, )| [—–] |—`,
    "gi",
  ),
  opensWithCondition:
    /^(?:if|when(?:ever)?(?! [^,]{0,60}(?:ed|was|were),)|unless|in case|any ?time|(?:every|each) time|once|should)\b/i,
  lesson: new RegExp(LESSON, "i"),
  person: new RegExp(
    raw`^${PERSON}(?= )|^(?:i|we|they)(?=')|^(?!(?:${VERB}|order|flight|payment|refund|balance|booking|it|there|this|that)\b)[a-z]{2,20}(?= ${VERB}\b)`,
    "i",
  ),
  lacksSubject: new RegExp(raw`^${VERB}\b`, "i"),
  space: " ",
  simplify,
  parse,
  ...LASTING,
  ...PASSING,
};
