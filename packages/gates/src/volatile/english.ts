import {
  DAY,
  DEALING_VERBS,
  DEALINGS,
  MONEY,
  NUMBER,
  OCCASIONS,
  RECORDS,
  SHORT_SPAN,
  STATUSES,
  UNITS,
  WEEKDAY,
} from "./english-words.js";
import { anyOf, type Language } from "./language.js";

const { raw } = String;

/** Any of the patterns, starting at the edge of a word or at a currency sign. */
function signs(...patterns: string[]): RegExp {
  return new RegExp(`(?<![a-z0-9])(?:${patterns.join("|")})`, "i");
}

/** Up to `count` words of any kind. */
function words(count: number): string {
  return `(?:[^ ]{1,30} ){0,${count}}?`;
}

const PERSON = raw`(?:(?:the |this )?(?:user|customer|client|student|patient|passenger|guest|member|caller|learner|travell?er)|i|we|he|she|they)`;
const BE = raw`(?:is|are|am|was|were|[a-z]{1,8}['’](?:m|re)|(?:he|she|it)['’]s)`;
const HAVE = raw`(?:has|have|had|got|holds|(?:i|we|they)['’]ve)`;
const STILL = "(?:(?:still|now|currently|already|just|not|yet|being|successfully|finally|only) ){0,3}";
const FINITE = anyOf(`
  is are am was were has have had will would can cannot can't does doesn't do don't did didn't always never usually often
  only also still now just currently generally normally typically prefers? likes? loves? hates? dislikes? wants? needs?
  lives? works? speaks? uses? owns? takes? pays? owes? avoids? enjoys? expects? keeps? asked requested paid ${DEALINGS}`);
const OPENS_CLAUSE = raw`(?:${PERSON}|it|there|my|his|her|their|our|${FINITE}|the ${words(2)}(?:is|are|was|were|has|have))\b`;

export const ENGLISH: Language = {
  joint: new RegExp(
    raw`,? (?:but|because|so|although|though|whereas|however,?) (?=${OPENS_CLAUSE})|,? (?:and|while) (?=${OPENS_CLAUSE})|(?<=(?:is|has|are|have|am|[a-z]{3}s|ed) [^,]{1,80}), (?=${OPENS_CLAUSE})| [—–-] |—`,
    "gi",
  ),
  opensWithCondition:
    /^(?:if|when(?:ever)?(?! [^,]{0,60}(?:ed|was|were)\b)|unless|in case|any ?time|(?:every|each) time|once|should)\b/i,
  unstated:
    /"[^"]{1,80}"|“[^”]{1,80}”|(?<![a-z])['‘][^'’]{1,60}['’](?![a-z])|\b(?:if|when(?:ever)?|unless|in case|as soon as|any ?time|(?:every|each) time|once (?:an?|the|it|his|her|their|my))\b[^,]{0,120}|\b(?:usa today|today show|(?:same|next)[- ]day|left-hand(?:ed)?|work-life balance)\b/gi,
  person: new RegExp(
    raw`^(?:${PERSON}|(?!(?:${FINITE}|${RECORDS}|it|there|this|that)\b)[a-z]{2,20})(?= ${FINITE}\b)|^${PERSON}(?= )|^(?:i|we|they)(?=['’])`,
    "i",
  ),
  lacksSubject: new RegExp(raw`^${FINITE}\b`, "i"),
  space: " ",

  permanent: signs(
    raw`(?:from now on|going forward|from here on|in (?:the )?future|permanently|for good|no longer|any ?more|by default)\b`,
    raw`(?:allergic to|${HAVE} an? ${words(2)}(?:allergy|intolerance)|intolerant|diagnosed with|was born|passed away|gave birth|had a baby)\b`,
    raw`(?:${BE}|became|went) ${words(2)}(?:vegan|vegetarian|diabetic|co?eliac|deaf|blind|colou?r-?blind|dyslexic|retired|married|divorced|widowed)\b(?! (?:meal|option|menu|dish))`,
    raw`${PERSON} ${words(2)}(?:moved|relocated|emigrated) (?:to|from|into|house)(?! (?:${DAY}|next|tomorrow|seat|gate|row|the wait))`,
    raw`(?:got (?:married|divorced|engaged|promoted)|graduated|retired|adopted an?|quit (?:smoking|drinking)|started (?:a new job|working)|(?:changed|switched) (?:jobs|careers|[a-z]{2,5} (?:last |legal )?name)|bought an? ${words(1)}(?:house|home|flat|apartment|car))\b`,
  ),
  oneOccasion: signs(
    raw`(?:this time(?! of| zone)|this once|one-off|for now|for the time being|(?:today|tonight|tomorrow) only|for (?:today|tonight|tomorrow))\b`,
    raw`(?:for|on) (?:this|(?:the|his|her|their|my) upcoming|(?:today|tonight|tomorrow)['’]s) (?:order|week(?:end)?|stay|${OCCASIONS})\b`,
    raw`(?:today|tonight|tomorrow|this (?:week(?:end)?|morning|afternoon|evening))[.!]?$`,
  ),
  habit: signs(
    raw`(?:always|never(?! (?:arrived|received|came|got|showed))|usually|normally|typically|generally|often|frequently|regularly|routinely|habitually|sometimes|occasionally|rarely|seldom|mostly|tends? to|used to|as a rule|in general)\b`,
    raw`(?:prefers?|preference|(?<!would |['’]d |looks? |feels? |seems? )(?:likes?|loves?)|dislikes?|hates?|enjoys?|avoids?|refuses|insists|values|would rather|can['’]?t stand|habit)\b`,
    raw`(?:wants?|asks?|asked|requested|expects?|needs?|likes?) ${words(1)}(?:all|every|any|each|to be (?:called|addressed|referred))\b`,
    raw`(?:keeps?|maintains?) (?:an?|at least|about|around|the|his|her|their|my) |(?:goal|target|budget|limit|threshold|rule) (?:is|of)\b`,
  ),
  recurring: signs(
    raw`(?:every|each|daily|nightly|(?:bi-?)?weekly|fortnightly|monthly|quarterly|yearly|annual(?:ly)?|recurring|standing|week(?:day|night|end)s|${WEEKDAY}s|mornings|evenings|afternoons|birthday|anniversary|since|for years)\b`,
    raw`(?:per|(?:once|twice|times|[a-z]{2,12}s|\d) an?) (?:day|night|week|month|year|term|semester)\b`,
    raw`${WEEKDAY} (?:to|through|and) ${WEEKDAY}|in (?:19|20)\d\d\b|(?:years? ago|last year|once|as a (?:child|kid|student))\b`,
  ),
  describes: new RegExp(
    raw`^(?:${PERSON}(?:['’]s)? |(?:my|his|her|their) )?${words(2)}(?:${BE} (?:an?|the|from|based|fluent|named|called|afraid|left-handed|\d\d? years)\b|(?:name|language|time ?zone|size|birthday|address|job|major) is|(?:lives?|works?|speaks?|owns?|uses?|stud(?:y|ies)|teach(?:es)?|plays?|drives?|wears?|eats?|drinks?|manages?|runs?|keeps?|takes?|writes?|reads?|follows?|commutes?)\b|(?:has|have) (?:an?|${NUMBER}) ${words(1)}(?:kid|child|son|daughter|dog|cat|degree|disability)|(?:has|have) (?:asthma|diabetes|type|chronic|adhd)|(?:does not|doesn['’]t|do not|don['’]t|cannot|can['’]t) (?:eat|drink|drive|speak|like|use|own))|^${PERSON} (?!(?:want|need|hope|expect|ask|plan|wishe|think|say|seem|feel|request|ha|wa|i|doe)s)[a-z]{2,15}s `,
    "i",
  ),

  relativeTime: signs(
    raw`(?:today|tonight|tomorrow|yesterday|right now|just now|as of now|at the moment|for the moment|temporar(?:il)?y|so far|upcoming|shortly|later on|about to|the other day)\b`,
    raw`(?<!the )(?:this|next|last|coming) (?:morning|afternoon|evening|night|week(?:end)?|month|billing (?:cycle|period)|cycle|sprint|${WEEKDAY})\b(?! of)`,
    raw`(?:due|expir\w{1,3}|ends?|starts?|begins?|arriv\w{1,3}|leav\w{1,3}|departs?|renews?|resets?|closes?|opens?|lands?|ready|back|is|are|will ${words(3)}|${BE} [a-z]{2,12}ing ${words(3)}) ?(?:in|within) (?:about |under |less than |just )?(?:${NUMBER}|an?) (?:more |business |working )?(?:${SHORT_SPAN}|months?)\b`,
    raw`(?:${NUMBER}|an?) (?:${SHORT_SPAN}|moments?) (?:ago|from now|to go)\b|${NUMBER} (?:more )?(?:days?|weeks?) (?:until|till|away)\b`,
    raw`(?:for|in|over) the (?:next|past|last|coming|rest of the) (?:${NUMBER} )?(?:${SHORT_SPAN}|month)\b`,
    raw`(?:until|till|through) (?:the end of (?:the )?(?:day|week|month)|further notice)|just (?:[a-z]{2,12}ed|paid|sent|got|made|left|bought|took|spent)\b`,
  ),
  state: signs(
    raw`(?:${NUMBER}|no|${MONEY}[\d,.]{0,12})%? ?${words(4)}(?:left(?! (?:side|hand|eye|ear|knee|arm|leg|foot|shoulder|wrist|hip))|remaining|remains?|outstanding|unused|to go|in stock)\b`,
    raw`(?:remaining|outstanding|available|unused|current) ${words(2)}(?:balance|amount|total|quota|data|usage|price|rate|status|streak|score|position|progress|${UNITS})\b`,
    raw`balance\b ?${words(5)}(?:(?:is|was|of|at|:) ${words(2)})?(?:${MONEY}|${NUMBER}\b|low|negative|empty)|balance:|${MONEY}[\d,.]{0,12} (?:[a-z]{2,10} ){0,3}(?:balance|credit)\b`,
    raw`(?:${HAVE}|earned|accumulated|collected|accrued|used|down to|with) ${words(2)}${NUMBER} ${words(2)}${UNITS}\b(?! (?:a|per|each|every|of experience)\b)`,
    raw`(?:${HAVE}|there ${BE}) ${words(1)}(?:${NUMBER}|an?|no) (?:unread|open|pending|unpaid|overdue|active|outstanding|missed|failed|failing|unresolved|new) ${words(1)}(?:${RECORDS}|messages?|e-?mails?|notifications?|tasks?|alerts?|balance)\b`,
    raw`(?:${NUMBER} ${words(2)}|${MONEY}[\d,.]{0,12} ${words(1)})in ${words(2)}(?:cart|basket|wallet|account|queue|checking|savings)\b|(?:cart|basket|wallet) (?:has|contains|holds|total|is)`,
    raw`(?:used|spent|completed|finished|attended|watched|done|consumed) ${words(2)}${NUMBER}(?:%| ?${words(2)}(?:out )?of )|\d ?% (?:complete|done|full|used|finished|through|charged)|${BE} ${STILL}at \d{1,3} ?%`,
    raw`(?:owes?|owing|owed) ${words(3)}${MONEY}|(?:ran|run|running|runs|${BE}) ${STILL}(?:out of|low on) (?:${UNITS}|data|storage|quota|stock|funds|space)|(?:out of stock|sold out|back-?ordered|fully booked|on sale|locked out|logged out|maxed out|rate[- ]limited|used up)\b`,
    raw`${RECORDS}\b ?${words(6)}(?:${BE}|(?:has|have|had)(?:n['’]t)? ${STILL}been|got|remains?|shows?(?: as)?|will be|status(?: is|:)) ${STILL}(?:marked (?:as )?)?${STATUSES}\b(?!-| (?:to (?:the |his |her |their |my )?(?:office|home|work)|by (?:his|her|their|my)|automatically|with|source|in full))`,
    raw`${RECORDS}(?: [#a-z-]{0,6}\d[\w-]{0,20})? (?:(?:has|have|had|did)(?:n['’]t| not)? )?${STILL}(?:never )?(?:shipped|arrived?|failed|expired|bounced|cleared|landed|departed|crashed|timed out|went through|gone through|go through|delayed|cancell?ed|pending|confirmed|approved|declined)\b`,
    raw`${BE} ${STILL}(?:waiting|awaiting|on hold|on (?:the|a) wait(?:ing )?list|waitlisted|in (?:the )?(?:queue|line)|running late|stuck|pending|in transit|out for delivery|under review|in progress|on (?:the|his|her|their|my) way|logged in|checked in|overdue|being [a-z]{3,12}ed)\b|awaiting\b|status(?: is|:)`,
    raw`(?:number|position|#) ?\d{1,5} (?:in|on) ${words(1)}(?:queue|line|wait)|\d(?:st|nd|rd|th) (?:in|on) ${words(1)}(?:queue|line|wait)|\d-day streak|(?:has|have)(?:n['’]t| not) ${words(6)}yet\b|not yet\b|(?:has|have) yet to\b`,
    raw`(?:${BE} currently|currently ${BE}) (?:(?:at|on|in) (?:the|a|an|\d)|away|out|offline|online|busy|unavailable|travell?ing|visiting|staying|experiencing|having|unable|down|[$€£\d])|currently (?:${HAVE} (?:${NUMBER}|no|${MONEY})|costs?|shows?|stands|priced)`,
    raw`${BE} ${STILL}(?:feeling|sick|unwell|tired|frustrated|upset|angry|annoyed|in a (?:hurry|rush|meeting)|at the (?:airport|gate|station)|on (?:vacation|holiday)|out of (?:the )?(?:office|town)|raining|snowing|having (?:trouble|issues|problems) (?:logging|with (?:the|his|her|their|my)))\b|${HAVE} an? (?:[a-z]{3,8} )?(?:cold|fever|headache|cough|sore throat)\b|${HAVE} the flu\b`,
  ),
  event: signs(
    raw`(?<!(?:an?|the|of|for|is|are|be|gets?) )${DEALINGS}\b(?! (?:his|her|their|my) (?:gym|cable|newsletter))`,
    raw`(?:paid|spent|transferred|sent|charged|received|added|bought|purchased|wired|credited|billed) ${words(3)}(?:${MONEY}|${NUMBER} ${words(1)}(?:${UNITS}|items?))`,
    raw`(?:placed|made|opened|raised|requested|asked for|asking for|scheduled|paid|returned|received|reported|changed|moved|confirmed|uploaded|wants?|needs?) (?:an?|the|his|her|their|my|${NUMBER}) ${words(2)}(?:order|payment|refund|return|exchange|replacement|callback|ticket|claim|complaint|bill|invoice|transfer|extension|reset|outage|booking|reservation|appointment)\b(?! (?:method|reminder|confirmation|summary))`,
    raw`(?:wants?|wanted|needs?|would like|wish(?:es)?|trying|tried|asked|asking|looking|called|requested) to ${DEALING_VERBS} (?:an?|the|his|her|their|my|this|order|flight|booking|reservation|${NUMBER})\b`,
    raw`(?:${HAVE} an? ${words(3)}${OCCASIONS}|${OCCASIONS} ${words(4)}(?:is|departs|leaves|starts|begins))\b ?${words(5)}(?:on|for|at) (?:${DAY}|\d\d?(?::\d\d| ?[ap]\.?m))|next ${words(1)}(?:${OCCASIONS}|payment|bill|dose) (?:is|will)`,
    raw`(?:due|expires?|expiring|ends|renews|arrives?|expected|scheduled|valid|will ${words(3)}|${BE} [a-z]{2,12}ing ${words(4)}) ?(?:(?:on|by|for|until|through) )?${DAY}|(?:until|till|by) ${DAY}`,
  ),
};
