import type { PassingSigns } from "../language.js";
import { COUNTS, STATES } from "./states.js";
import {
  BRIEF_DOINGS,
  DAY,
  DEALINGS,
  ERRANDS,
  OCCASIONS,
  PAST,
  SHORT_LIVED,
  SHORT_SPAN,
  STATUSES,
  STILL,
  signs,
  UNITS,
} from "./words.js";

const { raw } = String;

/** A determiner that picks out one thing. */
const ONE = "(?:an?|the|this|that|another|THEIR|NUM|[a-z]{2,12}'s)";
/** The noun is the thing itself, as in "her test was moved", and not a part of another, as in "her test anxiety". */
const ENDS_PHRASE = raw`(?=,|$| (?:to|for|from|on|in|at|of|with|by|and|after|before|is|was|has|will|again|twice|back|online|\w+ed|REF|NUM)\b)`;

export const PASSING: PassingSigns = {
  oneOccasion: signs(
    raw`(?:this time(?! of| ?zone)|this once|one-off|for now|for the time being|(?:today|tonight|tomorrow) only
      |for (?:today|tonight|tomorrow))\b`,
    raw`(?:for|on|with|in) (?:this|(?:the|THEIR) upcoming|(?:today|tonight|tomorrow)'s) (?:order|week(?:end)?|ride|one
      |purchase|${OCCASIONS})\b`,
    "(?<!(?:than|until|for|to) )(?:today|tonight|tomorrow|this (?:week(?:end)?|morning|afternoon|evening))$",
  ),
  relativeTime: signs(
    raw`(?:today|tonight|tomorrow|tmrw|yesterday|right now|just now|as of now|at the moment|for the moment
      |temporar(?:il)?y|so far|upcoming|coming up|shortly|about to|the other day|asap
      |(?:by|before) (?:the )?(?:end of (?:the )?(?:day|week|month)|eod))\b`,
    raw`(?<!the )(?:this|next|last|coming) (?:morning|afternoon|evening|night|week(?:end)?|month
      |billing (?:cycle|period)|cycle|sprint|WEEKDAY)\b(?! of)|since (?:CLOCK|WEEKDAY|the morning)`,
    raw`(?:due|expir\w{1,3}|ends?|starts?|begins?|arriv\w{1,3}|leav\w{1,3}|departs?|boards|renews?|resets?|closes?
      |opens?|lands?|out|up|over|ready|back|is|expected|(?:will|should be) ~3 |[a-z]{2,12}ing ~3 ) ?(?:in
      |within) (?:about |under |less than |just )?(?:NUM|an?)(?:(?:-| to )NUM)? (?:more |business 
      |working )?(?:${SHORT_SPAN}|months?)\b`,
    raw`(?:NUM|an?) (?:${SHORT_SPAN}|moments?) (?:ago|from now|to go)\b
      |NUM (?:more )?(?:days?|weeks?|sleeps) (?:until|till|away)\b|(?:another|(?:valid|good) for) NUM ${SHORT_SPAN}|NUM more ${SHORT_SPAN}`,
    raw`(?:for|in|over) the (?:next|past|last|coming|rest of the) (?:NUM )?(?:${SHORT_SPAN}|month)\b`,
    raw`(?:until|till|through|(?:expires?|ends?) (?:at|by)) (?:the end of (?:the )?(?:day|week|month)|further notice)
      |(?:expires?|expiring|due|ends?|arriv\w{1,3}) soon|in a fortnight|any (?:minute|moment)
      |has ~2 (?:hour|minutes) (?:before|until|till) (?:THEIR|the)|has (?:until|NUM ${SHORT_SPAN} to)`,
  ),
  state: signs(...COUNTS, ...STATES),
  event: signs(
    raw`(?<!\b(?:an?|the|of|for|is|be|gets?) )${DEALINGS}\b
      |is ${STILL}(?:booked|scheduled|registered|signed up|due(?! on the)) (?:on|for|in|into|to|at) (?:the |an? |flight
      |CLOCK|${DAY})`,
    raw`^there is (?:only )?NUM |^there(?: is| was| has been| will be| seems) (?!no (?:lift|elevator))~4 (?:outage
      |delay|issue|problem|error|fault|hold|storm|wait|queue|line|strike|leak|accident|charge|sale|discount|cut|closure
      |roadworks|jam|warning|fee|notice|alert)s?\b`,
    raw`(?:wants?|needs?|would like|wish(?:es)?|trying|looking|plans?|intends?|has|asked) to (?:(?:re)?book|reserve
      |order|cancel|reschedule|postpone|return|refund|exchange|swap|redeem|dispute|track|change|modify|move|reset
      |unlock|check|top up|upgrade|add|remove|pay|send|split|transfer|extend|renew|report
      |know (?:why|where|whether)) (?:${ONE}|SUM|WEEKDAY|order|flight|booking|reservation)\b`,
    raw`(?:wants?|needs?|would like|requests) (?:${ONE} ~1 )?(?:refund|replacement|callback|refill|extension|reset|ride
      |taxi|cab)\b|no longer (?:needs|wants) the 
      |(?:can not|could not|unable to) (?:log ?in|sign in|access|connect
      |(?:find|get|see|hear|load|open|receive|download|complete|reach|join|pay|book|activate|verify) (?:THEIR|the)
      |make (?:it|the|WEEKDAY)|attend|check (?:in|out)|get (?:into|through))
      |^USER (?:lands?|departs?|arrives?|checks? (?:in|out)) (?:at|in|on) ~2 (?:CLOCK|NUM|${DAY})`,
    // One thing to be done, and a weekday in the singular: habits take "on Fridays".
    raw`(?:needs?|has) to (?:upload|submit|sign|confirm|provide|verify|resend|finish|complete|collect|pick up
      |hand in) ${ONE}\b|(?:needs?|has) to (?:be at|get to|catch) the 
      |(?:is|has) (?!~1 (?:free|off|available|busy|closed|open) )~6 on WEEKDAY$`,
    raw`(?:has (?:got )?an? ~3 |^~2 )${OCCASIONS}:? ~5 (?:(?:on|for|at) )?(?:${DAY}|(?<=(?:for|at) )CLOCK|at NUM$)|has an? (?:reservation|booking|table) (?:for|at) 
      |next ~1 (?:${OCCASIONS}|payment|bill|dose)(?::| is| will)`,
    `DATE(?!,? (?:NUM|REF|YEAR))|is for the NTH$|(?:booking|order|application|claim|ticket|confirmation|tracking|case) (?:reference|number|code|id) is
      |(?:due|expires?|ends|renews|arrives?|ships|closes|flies (?:out|back|home)|expected|scheduled|valid|good
      |back) (?:on |by |for |until |through )?WEEKDAY|(?:until|till|by|through) ${DAY}
      |(?:held|reserved|valid|good|open) until CLOCK|WEEKDAY's |(?:lands|boards) (?:at )?CLOCK
      |(?:eligible for|entitled to|qualifies for|due) an? ~1 (?:refund|voucher|credit|replacement)`,
  ),
  condition: signs(
    raw`^(?:is|was|has (?:not )?been|got|remains?
      |shows?(?: as)?) ${STILL}(?:marked (?:as )?)?${STATUSES}(?![\w-])(?! to (?:the|THEIR) (?:office|home|work|back|side))`,
    raw`^(?:is (?:still|now|currently|already)
      |(?:does|will|would) not (?:work|load|open|start|turn|connect|charge|sync|scan|respond|show|match|fit))\b
      |^(?:shows|displays|says|reads|throws|times out|crashes|freezes|hangs|fails)\b
      |(?:because of|due to|owing to) (?!THEIR)`,
  ),
  episodic: signs(
    raw`is in the middle of|(?:is|has been) ${STILL}(?!(?:some|no|any|every)thing
      |(?:morn|even|spr|dur|market|engineer|account|nurs|k|beij)ing)[a-z]{2,12}ing\b(?!-)|^keeps \w+ing\b`,
    raw`^(?:still |currently |now )?(?:waiting|asking|requesting|heading|flying|staying|trying|looking|feeling|having
      |getting|experiencing|calling|returning|disputing|travell?ing) (?:to|for|at|in|on|about|an?|the|THEIR|trouble
      |\w+$)`,
    raw`(?<!\b(?:an?|the|of|for|with|is|is (?:not|only|also|[a-z]{3,9}ly)(?<!(?:current|successful|final|near|partial)ly)|be|gets?|wants?|needs?|THEIR|[a-z]{2,12}'s) |-)${PAST}\b(?!-)`,
    raw`(?:will|going to|has not|has been)\b`,
  ),
  shortLived: signs(raw`(?:${ONE} ~2 |^(?:\w+ ){1,2})${SHORT_LIVED}s?${ENDS_PHRASE}`),
  anchor: signs(
    raw`(?:SUM|${DAY}|CLOCK|NUM ~2 (?:${UNITS}|items?|hours?)\b
      |(?:order|flight|seat|gate|ticket|case|pr|room|invoice|code) (?:REF|NUM)|checkout\b
      |(?:last|latest|recent) (?:visit|test|purchase))`,
  ),
  errand: signs(
    raw`(?:${ERRANDS}|(?:is |been |^)${STILL}${BRIEF_DOINGS})\b`,
    raw`(?:has not been \w+ed|just ${PAST}|the wrong|by (?:mistake|accident)|accidentally|again)\b
      |[a-z]{2,12}ing (?:to|at|outside|towards?) the `,
  ),
};
