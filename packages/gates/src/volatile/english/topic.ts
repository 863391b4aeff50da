import { anyOf, entriesOf, type Parsed, ready } from "../language.js";
import { PAST, pattern, SHORT_LIVED, STATUSES, STILL } from "./words.js";

const { raw } = String;

/** The people, places and pursuits that make up a life. */
const LIFE = new Set(
  entriesOf(`
  wife husband partner spouse fiance fiancee girlfriend boyfriend son daughter child children kid baby toddler twin
  boy girl eldest oldest youngest mother father mom mum dad parent sister brother sibling grandmother grandfather
  grandma grandpa grandparent grandson granddaughter grandchildren aunt uncle cousin niece nephew mother-in-law
  father-in-law in-law family household couple friend roommate flatmate neighbour neighbor carer caregiver nanny
  assistant boss manager colleague dog cat pet puppy kitten horse home house flat apartment hometown neighbourhood
  neighborhood farm garden office company employer business startup firm team job work career role shift school university
  degree thesis research project codebase repo repository stack product organisation organization org department name
  nickname surname pronoun language accent english spanish french german japanese chinese level grammar vocabulary
  pronunciation goal aim dream hobby passion interest diet religion faith health eyesight vision hearing knee back
  hip arm ear eye salary income rent budget commute routine schedule timezone zone address birthday marriage wedding
  childhood`),
);

/** Things that stay where they are, so that "the" doesn't make them part of a passing scene. */
const FIXTURES = new Set(
  entriesOf(`
  key lift code number password pin doorbell buzzer intercom door entrance building kitchen bedroom bathroom garage
  porch mailbox server database app api site website service system branch cluster ci backend frontend config library
  tool printer router account card plan subscription membership policy contract phone laptop car internet wifi wi-fi
  broadband network signal data battery storage power water gas heating support hotel airline bank merchant seller
  restaurant pharmacy clinic prescription sim tutor teacher doctor coach instructor engineer page supply electricity pricing road wind shower thunderstorm ice smoke flood flooding crew rain snow hail fog`),
);

/** Simple presents that tell of a timetable or a reading. Any other simple present tells of a habit. */
const SCHEDULED = anyOf(`
  arrives? leaves? departs? lands? boards ships starts? begins? ends? closes? expires? lapses renews? resets?
  runs?_(?:out|until) qualifies affects throws displays crashes freezes hangs fails times_out holds costs? totals
  weighs comes goes shows? says reads stands sits remains? contains needs keeps(?=_[a-z]+ing) looks seems`);
const VERB = pattern(
  raw`(?<!\b(?:the|an?|THEIR|NUM|to|of|for|with|makes|gets)|'s) (?:is|has|does|will|can|should|may|might|${SCHEDULED}
    |${PAST})(?![\w-])`,
);
const HEADLINE = pattern(raw`^((?:\S{1,20} ){0,2}?\S{1,20}):? (${STILL}${STATUSES}\b.*)`);
const AFTER_HEAD = / (?:to|from|for|with|at|out|of|on|in|near|by|between|about|that|which|USER)\b.*/;
const TRAILING = /(?: (?:REF|NUM|SUM|no\.|still|just|now|already|currently|only|also|never|finally))+$/;
const DEALING = new RegExp(raw`(?:^|[ -])${SHORT_LIVED}(s?)$`);
/** "Her previous bank" and "her order of choice" are parts of her story. */
const SINGLED_OUT = /\b(?:previous|first|former|old|nearest|closest|best|easiest|main|of (?:choice|priorit\w+))\b/;
const DEFINITE = /^(?:the|this|that|these|those|both|all|only|no|NUM|SUM|CLOCK)\b/;
/** The words before the verb are a clause of their own, as in "takes the train that is cheapest". */
const NOT_A_SUBJECT = pattern(raw`
  ^(?:USER|please)\b|:|,$|\b(?:that|which|who|what|to)$|^(?!(?:all|both|only) )\S+ (?:the|an?|THEIR|to)\s
  |^(?!this )[a-z]+[^s' ]s (?!(?:of|for|on|in|to|from|at|out|near)\b)[a-z]`);

function headOf(phrase: string): string {
  return phrase.slice(phrase.lastIndexOf(" ") + 1);
}

function isIn(nouns: Set<string>, noun: string): boolean {
  return nouns.has(noun) || nouns.has(noun.replace(/s$/, ""));
}

function topicOf(subject: string): Parsed["topic"] {
  const phrase = subject.replace(AFTER_HEAD, "").replace(TRAILING, "");
  const head = headOf(phrase);
  if (isIn(LIFE, head)) return "life";
  if (SINGLED_OUT.test(subject)) return "life";
  const owned = /THEIR|USER|'s /.test(subject);
  const dealing = ready(DEALING).exec(phrase);
  // "Her lessons are online" and "refunds go to the card" speak of all of them.
  if (dealing) return DEFINITE.test(phrase) || (!dealing[1] && /[A-Z']/.test(subject)) ? "dealing" : "thing";
  if (owned || isIn(FIXTURES, head)) return "thing";
  if (DEFINITE.test(phrase) || / (?:at|on|near) the /.test(subject)) return "scene";
  // Unknown words with no article are most likely somebody's name, or not English.
  return /^an? /.test(phrase) ? "thing" : "life";
}

/** Notes leave "is" out: "order stuck in customs". */
function parseHeadline(clause: string): Parsed {
  const [, subject = "", comment = ""] = ready(HEADLINE).exec(clause) ?? [];
  const isKnown = isIn(FIXTURES, headOf(subject)) || ready(DEALING).test(subject);
  return isKnown && !NOT_A_SUBJECT.test(subject)
    ? { topic: "thing", comment: `is ${comment}` }
    : { topic: "life", comment: clause };
}

/** Finds the subject of a simplified clause: the words before its first verb. */
export function parse(clause: string): Parsed {
  const at = clause.slice(0, 100).search(ready(VERB));
  const subject = clause.slice(0, at);
  if (at < 0) return parseHeadline(clause);
  if (at === 0 || NOT_A_SUBJECT.test(subject)) return { topic: "life", comment: clause };
  return { topic: topicOf(subject), comment: clause.slice(at + 1) };
}
