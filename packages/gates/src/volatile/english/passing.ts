import { anyOf, type PassingSigns } from "../language.js";
import {
  BE,
  CLOCK,
  DATE,
  DAY,
  DEALINGS,
  GAUGES,
  HAVE,
  IRREGULAR_PAST,
  LONG_LIVED,
  MONEY,
  NUMBER,
  PERSON,
  RECORDS,
  SHORT_LIVED,
  SHORT_SPAN,
  STATUSES,
  STILL,
  signs,
  THEIR,
  UNITS,
  WEEKDAY,
  words,
} from "./words.js";

const { raw } = String;

const ONE = raw`(?:an?|the|this|that|${THEIR}|${NUMBER}|[a-z]{2,12}'s)`;
/** The start of a clause up to the last word of its subject, when that isn't a person. */
const SUBJECT = raw`^(?!(?:${PERSON}|please)[ ,])(?:(?!(?:is|are|has|have|for|to|of|in|on|at|with|and|an?(?<!^an?)|the(?<!^the)) )[^ ]{1,30} ){0,4}?`;
const REFERENCE = raw`(?: (?:no\. ?)?[#a-z-]{0,6}\d[\w-]{0,20})?`;
/** A subject that is neither the user nor theirs, nor a lasting part of their work. */
const OUTSIDE_SUBJECT = raw`^(?!${PERSON}\b|${words(2)}(?:company|team|project|codebase|repo|app|family|house|child|dog|cat)\b)(?:the|an?|those|these|${NUMBER}|${RECORDS}s?|version|support) (?!${words(12)}(?:user|${THEIR}|me|him)\b)`;
/** The start of a clause that mentions nobody, nor a sum that they live by. */
const WORLD = raw`^(?!${words(14)}(?:${PERSON}|${THEIR}|me|him|rent|salary|income|pay|tuition|mortgage|rate|plan|subscription|minimum|deductible)\b)`;
const PAST = raw`(?:[a-z]{2,14}(?<!e)ed|${IRREGULAR_PAST})`;
/** The noun is the thing itself, as in "her test was moved", and not a part of another, as in "her test anxiety". */
const ENDS_PHRASE = raw`(?=[.,!]|$| (?:to|for|from|on|in|at|of|with|by|and|after|before|is|are|has|have|will|won't|again|twice|online|${PAST}|[#a-z-]{0,6}\d)\b)`;
const OCCASION = anyOf(`
  appointment booking reservation flight meeting interview exam test quiz lesson class session check-?up surgery delivery
  haircut massage viewing workshop webinar pickup call trip visit deadline consultation table train`);
const BRIEF_DOINGS = anyOf(`
  waiting awaiting flying driving heading boarding staying visiting queuing queueing standing sitting debugging
  troubleshooting investigating fixing deploying installing downloading uploading checking browsing comparing asking
  calling requesting disputing returning feeling experiencing raining snowing running_(?:late|behind|a_fever) on_hold`);

const COUNTS = [
  raw`(?:${NUMBER}|no|${MONEY})%? ?${words(4)}(?:left(?=[.,!]|$| (?:on|in|of|for|to|from|at|before|until|after|over|this|and|with|out|as)\b)|remaining|remains?|outstanding|unused|to go|in stock|(?:is |are )?(?:still )?available(?! (?:on|from|after|before))|(?:away|short|behind)(?! (?:from (?:the|${THEIR})|by)|[a-z]))\b(?<!lives? ${words(4)}away)`,
  raw`(?:remaining|outstanding|available|unused|current|latest) ${words(2)}(?:${GAUGES}|${UNITS}|amount|quota|data|rate|status|score|bill|wait)\b(?::| ${words(4)}(?:is|are|was|of|stands)\b)`,
  raw`(?<!(?:max|maximum|ideal|target|minimum) )${GAUGES}\b ?(?!limit|alert|cap|range|threshold|plan|goal|target|budget)${words(5)}(?:is|was|of|at|to|hit|reached|shows|reads) ${words(2)}(?:${MONEY}|${NUMBER}\b|low|high|negative|empty|up|down)|${GAUGES}: |${MONEY} (?:[a-z]{2,10} ){0,3}(?:balance|credit(?! (?:limit|line)))\b`,
  raw`(?:${HAVE}|earned|accumulated|collected|accrued|used|down to|with|at(?! least| most)) ${words(2)}${NUMBER} ${words(2)}${UNITS}\b(?! (?:a|per|each|every|of experience)\b)|${HAVE} no ${UNITS}\b|\d (?:out )?of (?:${THEIR} |the )?\d|needs? (?:another ${NUMBER}|${NUMBER} more|${MONEY} more)`,
  raw`(?:${HAVE}|there ${BE}|there's) ${words(1)}(?:${NUMBER}|an?|no) (?:unread|open|active (?=${words(1)}${SHORT_LIVED})[a-z]{2,12}\b|pending|unpaid|overdue|outstanding|missed|failed|failing|unresolved)(?![a-z-])(?! (?:relationship|marriage|mind|floor|plan|door))|${HAVE} ${NUMBER} ${words(2)}(?:waiting|pending|open|due|overdue|queued|in review)\b`,
  raw`(?:${NUMBER} ${words(2)}|${MONEY} ${words(1)})(?:in|on) ${words(2)}(?:cart|basket|wallet|queue|checking|savings|gift card)\b|${MONEY} ${words(1)}(?:in|on) ${words(2)}(?:account|card)\b(?! (?:each|every|per|a) )|(?:account|wallet|card) (?:has|holds|contains|shows|is (?:worth|at|down to)) ${words(1)}(?:${MONEY}|\d)(?![\d,.]{0,12} ?${words(2)}(?:limit|fee|cap|rate|%))|(?:credit|debit|charge|hold|refund|deficit) of ${MONEY}`,
  raw`(?:used|spent|completed|finished|attended|watched|done|consumed|on (?:day|week|step|lesson|page|chapter)) ${words(2)}${NUMBER}(?:%| ?${words(2)}(?:out )?of )|\d ?% (?:complete|done|full|used|finished|through|charged)|${BE} ${STILL}(?:at \d{1,3} ?%|(?:half|part)way)`,
  raw`(?:owes?|owing|owed) ${words(3)}(?:${MONEY}|${NUMBER} )|${BE} ${STILL}(?:running )?low on |(?:ran|run|running|${BE}) ${STILL}(?:almost |nearly )?(?:out of|low on) ${words(1)}(?:${UNITS}|data|storage|quota|stock|funds|space|pills|medication)|(?:hit|reached|exceeded|over) (?:the|${THEIR}) ${words(2)}(?:limit|quota|cap)\b`,
  raw`(?:number|position|#) ?\d{1,5} (?:in|on) ${words(2)}(?:queue|line|wait)|(?:\d(?:st|nd|rd|th)|second|third|next) (?:in|on) ${words(2)}(?:queue|line|wait)|${NUMBER} ${words(1)}ahead of|\d-day ${words(1)}streak`,
];

const SURROUNDINGS = [
  raw`(?:it(?: is|'s)|weather ${words(3)}is) ${words(2)}(?:-?\d{1,3} ?(?:°|degrees|below)|pouring|sunny|cloudy|rainy|windy|humid|foggy|stormy|freezing|hot|cold)|(?:rain|snow|storms?|thunderstorms?|fog|typhoon|heat ?wave) ${words(2)}(?:expected|forecast|warning|is [a-z]{2,12}ing)|forecast (?:says|is|shows)|traffic ${words(4)}is`,
  raw`${BE} ${STILL}(?:${NUMBER} ?%|${MONEY}) off|(?:has|have|there ${BE}) no ${words(1)}(?:rooms|seats|tables|slots|availability|vacanc|openings|appointments)|(?:is|are) closed(?: for|\.?$| [a-z]{4,5}bound| due to| because| until)|${HAVE} (?:an? |${NUMBER} )?(?:opening|vacanc|(?:free|open) (?:slot|spot|seat|table))|for (?:those|these) (?:dates|nights|days)|(?:went|gone|is|are) (?:up|down) (?:by |to )?(?:${MONEY}|\d)`,
];

const CONDITIONS = [
  raw`${RECORDS}s?\b ?(?:(?!that|which|who)[^ ]{1,30} ){0,6}?(?:(?:is|was|were)(?:n't)?|are (?=still|now|currently|not)|(?<=results |bags |items |tickets |tests |servers )are|(?:has|have|had)(?:n't)? ${STILL}been|got|remains?|shows?(?: as)?) ?${STILL}(?:marked (?:as )?)?${STATUSES}\b(?!-| (?:to (?:the|${THEIR}) (?:office|home|work)|automatically|every|each|on [a-z]{3,6}days|weekly|monthly))`,
  raw`(?:(?:pharmacy|store|shop|warehouse|we) ${BE} out of|out of stock|sold out|back in stock|back-?ordered|fully booked|on sale|locked out|logged out|maxed out|overdrawn|burn(?:ed|t) through|(?:nearly|almost) (?:dead|empty|full|gone|done|finished|over)|price drop|dropped in price|rate[- ]limited|used up|surge pric|in effect|not yet\b|awaiting\b)`,
  raw`${BE} ${STILL}(?:${BRIEF_DOINGS}|on (?:the|a) wait(?:ing )?list|waitlisted|in (?:the |a )?(?:queue|line|taxi|cab|traffic)|stuck|stranded|pending|in transit|out for delivery|under review|in progress|being (?:transferred|connected|prepared|processed|reviewed|investigated|repaired|shipped|delivered)|on (?:the|${THEIR}) way|logged in|checked in|overdue|behind on)\b`,
  raw`(?<!marital |immigration |veteran |employment |residency |elite |gold |silver |platinum |loyalty |tax |filing )status(?: is|:)|(?:has|have)(?:n't| not) ${words(6)}yet\b|(?:has|have) yet to\b|still (?:has(?:n't| not)|have(?:n't| not)|needs? to)\b`,
  raw`(?:${BE} currently|currently ${BE}) (?:at (?:the|gate|\d)|in (?:the (?:air|hosp|wait)|an? (?:meeting|call))|on (?:an?|the) (?:call|train|bus|flight|trip|business)|away|out|off|ranked|online|busy|unavailable|travell?ing|having|unable|down|[$€£\d]{1,9}[%.,\d])|currently (?:${HAVE} (?:\d|no|${MONEY})|costs?|shows?|stands|priced)`,
  raw`${BE} ${STILL}(?:(?:off |out |home )?(?:sick|tired)(?! of| in| after)|unwell|(?:frustrated|upset|angry|annoyed)(?! (?:by|with) [a-z]{2,12}s\b)(?= (?:about|with|that|over)|\.?$)|in a (?:hurry|rush|meeting)|at the (?:airport|gate|station)|on (?:vacation|holiday|a (?:business )?trip)|out of (?:the )?(?:office|town)|away from (?:the|${THEIR}) (?:desk|computer|keyboard)|in ${words(2)}for (?:an?|the) (?:conference|wedding|meeting|week|weekend|day|funeral|trade))\b|${HAVE} (?:an? (?:[a-z]{3,8} )?(?:cold|fever|headache|migraine(?! [a-z])|stomach bug|cough|sore throat)|the flu)\b`,
];

export const PASSING: PassingSigns = {
  oneOccasion: signs(
    raw`(?:this time(?! of| ?zone)|this once|one-off|for now|for the time being|(?:today|tonight|tomorrow) only|for (?:today|tonight|tomorrow))\b`,
    raw`(?:for|on) (?:this|(?:the|${THEIR}) upcoming|(?:today|tonight|tomorrow)'s) (?:order|week(?:end)?|stay|${OCCASION})\b`,
    raw`(?<!(?:than|until|for|to) )(?:today|tonight|tomorrow|this (?:week(?:end)?|morning|afternoon|evening))[.!]?$`,
  ),
  relativeTime: signs(
    raw`(?:today|tonight|tomorrow|yesterday|right now|just now|as of now|at the moment|for the moment|temporar(?:il)?y|so far|upcoming|shortly|about to|the other day)\b`,
    raw`(?<!the )(?:this|next|last|coming) (?:morning|afternoon|evening|night|week(?:end)?|month|billing (?:cycle|period)|cycle|sprint|${WEEKDAY})\b(?! of)`,
    raw`(?:due|expir\w{1,3}|ends?|starts?|begins?|arriv\w{1,3}|leav\w{1,3}|departs?|renews?|resets?|closes?|opens?|lands?|out|ready|back|is|are|will ${words(3)}|${BE} [a-z]{2,12}ing ${words(3)}) ?(?:in|within) (?:about |under |less than |just )?(?:${NUMBER}|an?) (?:more |business |working )?(?:${SHORT_SPAN}|months?)\b`,
    raw`(?:${NUMBER}|an?) (?:${SHORT_SPAN}|moments?) (?:ago|from now|to go)\b|${NUMBER} (?:more )?(?:days?|weeks?) (?:until|till|away)\b|another ${NUMBER} ${SHORT_SPAN}`,
    raw`(?:for|in|over) the (?:next|past|last|coming|rest of the) (?:${NUMBER} )?(?:${SHORT_SPAN}|month)\b|(?:for|in) a (?:few|couple of) (?:days|hours|minutes)`,
    raw`(?:until|till|through|(?:expires?|ends?|runs? out) (?:at|by)) (?:the end of (?:the )?(?:day|week|month)|further notice)|(?:expires?|expiring|due|ends?|arriv\w{1,3}|runs? out) soon|in a fortnight|any (?:minute|moment)|${HAVE} until|just ${PAST}\b`,
  ),
  state: signs(...COUNTS, ...CONDITIONS, ...SURROUNDINGS),
  event: signs(
    raw`${SUBJECT}${SHORT_LIVED}${REFERENCE}(?: (?:to|from|for|with|at|of|on|in) ${words(4)}| )(?:is(?! (?:an?|the|taught|paid|sent|shared) )|isn't|has|hasn't|will|won't|needs|comes|costs|contains|totals|leaves|departs|arrives|ships|goes|lands|runs out|starts|ends|expires|closes|should|may|${PAST})\b`,
    raw`${WORLD}${words(6)}(?:is|are|costs?|sells? (?:for|at)) ${words(1)}${MONEY}|(?:quota|limit|allowance|counter) (?:resets|refreshes) (?:at|on)`,
    raw`${SUBJECT}${LONG_LIVED}${REFERENCE} (?:is ${STILL}(?!using|running on)[a-z]{2,12}ing|has ${STILL}been (?:reset|renewed|extended|replaced|issued|activated|sent|charged|refilled)|won't|keeps [a-z]{2,12}ing|expired|failed|crashed|stopped|went|dropped|died|broke)\b`,
    raw`(?<!(?:an?|the|of|for|is|are|be|gets?) )${DEALINGS}\b|${BE} ${STILL}(?:booked|scheduled|registered|signed up) (?:on|for|in|into|to) (?:the |an? |flight|${DAY})|there(?: is|'s| are) ${words(3)}(?:outage|delay|issue|problem|error|hold|storm|wait|queue|strike)s?\b`,
    raw`(?:wants?|needs?|would like|wish(?:es)?|trying|looking|plans?|intends?) to (?:(?:re)?book|reserve|cancel|reschedule|postpone|return|refund|exchange|redeem|dispute|track|change|modify|move|reset|unlock|check|top up|upgrade|add|pay) (?:${ONE}|order|flight|booking|reservation)\b`,
    raw`(?:wants?|needs?) ${ONE} ${words(1)}(?:refund|replacement|callback|refill|extension|reset|ride|taxi)\b|(?:has|have)(?:n't| not) (?:been (?!diagnosed|vaccinated|married|tested)[a-z]{2,12}ed|received|arrived|heard|paid|finished|completed|submitted|decided|responded|replied)|${RECORDS} (?:is|are) (?:in the (?:mail|post)|due(?! on the))|due is|(?:can't|cannot|unable to) (?:log ?in|sign in|access|connect|find ${THEIR})|^(?:i|we) (?:land|depart|arrive) at|(?:renewal|job|payment) failed|forgot ${THEIR} (?:password|pin)`,
    raw`(?:${HAVE} (?:got )?an? ${words(3)}${OCCASION}|${OCCASION} ${words(4)}(?:is|departs|leaves|starts|begins))\b ?${words(5)}(?:on|for|at) (?:${DAY}|${CLOCK}|\d\d?\b)|next ${words(1)}(?:${OCCASION}|payment|bill|dose) (?:is|will)`,
    raw`(?:due|expires?|ends|renews|arrives?|ships|starts|closes|leaves|returns|flies (?:out|back|home)|expected|scheduled|valid|good|back) (?:(?:on|by|for|until|through) )?(?:${DATE}|midnight)|(?:until|till|by|through) ${DATE}|(?:held|reserved|valid|open) until ${CLOCK}|${WEEKDAY}'s `,
  ),
  episodic: signs(
    raw`(?<!(?:an?|the|of|for|with|is|are|be|gets?|wants?|needs?|${THEIR}|[a-z]{2,12}'s) |-)${PAST}\b(?!-)`,
    raw`(?:will|won't|going to|(?:i|we|he|she|they)'ll|(?:has|have)(?:n't| not)|${BE} ${STILL}(?!learning|studying|training|saving|working|living|raising|preparing|pursuing|teaching|building|writing|willing|using|paying)[a-z]{2,12}ing)\b`,
  ),
  particular: signs(
    OUTSIDE_SUBJECT,
    raw`^${words(3)}(?:card|account|subscription|prescription|visa|sim|internet|service|server|password|enrol?lment|registration) (?:was|were|has|have|got|is being|will)\b(?! (?:opened|created|set up|issued (?:in|by)|an? ))`,
    raw`${ONE} ${words(2)}${SHORT_LIVED}${ENDS_PHRASE}`,
    raw`(?:${MONEY}|${DAY}|${CLOCK}|${NUMBER} ${words(1)}(?:${UNITS}|items?)\b|(?:order|flight|seat|gate|ticket|case|pr|room|invoice|code) [#a-z-]{0,6}\d|#\d|checkout\b|(?:last|latest|recent) (?:visit|test|purchase))`,
  ),
};
