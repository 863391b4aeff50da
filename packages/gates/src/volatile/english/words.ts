import { anyOf, type Signs } from "../language.js";

/** A pattern that may run over several lines. In it, `~3 ` stands for up to three words of any kind. */
export function pattern(source: string): RegExp {
  return new RegExp(source.replace(/\n */g, "").replace(/~(\d+) /g, "(?:[^ ]{1,30} ){0,$1}?"));
}

/** Patterns that each start at the edge of a word. */
export function signs(...sources: string[]): Signs {
  return sources.map((source) => pattern(`\\b(?:${source})`));
}

export const DAY = "(?:DATE|WEEKDAY|the NTH(?! [a-z]{3}))";
export const SHORT_SPAN = "(?:second|minute|min|hour|hr|day|night|week)s?";
/** Adverbs that may stand between "is" or "has" and what follows. */
export const STILL =
  "(?:(?:still|now|currently|already|just|not|yet|successfully|finally|only|all|also|almost|nearly) )*";

const PARTICLE = anyOf("an? the to in on at by for with from up out off back again twice late early and because after");
/** An adjective that only looks like a past tense: "includes unlimited calls". */
const ATTRIBUTE = `(?<=[a-z]{3}s_)[a-z]{2,14}ed_(?!${PARTICLE}\\b)[a-z]`;

/** The past tense or a past participle. */
export const PAST: string = anyOf(`
  (?!${ATTRIBUTE})[a-z]{2,14}(?<!e)ed
  was had got made paid sent took bought sold spent went came left lost found gave chose put hit
  ran fell rose broke forgot flew won began did could gone taken given broken chosen forgotten withdrew stole froze
  blew shut ate became brought caught held told threw wrote woke slept sat shot agreed`);

/** What accounts hold and use up. */
export const UNITS: string = anyOf(`
  credits? points? miles tokens coins stars stamps punches vouchers? coupons? tickets? passes sessions lessons classes
  refills? avios attempts tries [gm]b gigs minutes texts rewards certificates? upgrades nights
  (?:vacation|leave|sick|holiday)_days paid_leave pto cashback rides swipes entries downloads requests api_calls kwh`);

/** Readings that move by themselves. */
export const GAUGES: string = anyOf(`
  balance usage total subtotal price fare (?:exchange|error)_rate streak battery wait(?:ing)? eta queue progress count
  latency cpu memory disk storage temperature forecast portfolio stock rank(?:ing)? position spend(?:ing)? amount_due
  cashback credit(?!_(?:card|limit|score|union|line|history)) uptime occupancy reading coverage meter`);

/** Occasions that are set for a time. */
export const OCCASIONS: string = anyOf(`
  appointment booking reservation flight meeting interview exam test quiz lesson class session check-?up surgery
  delivery haircut massage viewing workshop webinar pickup pick-up drop-off call trip visit deadline consultation
  table train scan follow-up inspection installation collection tour show concert match screening slot stay`);

/** Things that come and go within weeks, so that little said about one of them will last. */
export const SHORT_LIVED: string = anyOf(`
  ${OCCASIONS} order package parcel shipment item cart basket purchase groceries food meal takeaway return exchange
  replacement refund payment transfer transaction charge deposit withdrawal invoice bill che(?:ck|que) payout fee
  wire top-?up debit reimbursement chargeback renewal quote estimate fare price total balance fine penalty surcharge
  hold funds money trial coupon voucher (?:promo|discount|verification)_code otp link discount promo(?:tion)? sale
  offer deal claim application request ticket case complaint dispute appeal referral verification approval
  cancellation callback form bus ride taxi cab uber shuttle ferry plane gate layover leg seat upgrade bag suitcase
  baggage luggage check-?(?:in|out) boarding(?:_pass)? itinerary departure arrival room rental(?:_car)? waitlist
  queue delay driver courier rider technician assignment homework essay result refill sample draft repair outage
  maintenance build deploy(?:ment)? pipeline migration backup export import upload download sync update patch fix pr
  (?:pull|merge)_request storm advisory warning forecast traffic roadworks issue bug error incident release rollout
  rollback`);

/** States that things pass through. */
export const STATUSES: string = anyOf(`
  pending processing processed worth_SUM (?:free|taken|available)$ on_(?:back_?)?order (?:on|at)_NUM%
  in_(?:the_oven|place|progress|process|review|transit|stock|the_(?:shop|mail|post))
  under_?(?:review|way|investigation|maintenance|repair)
  on_(?:hold|time|schedule|offer|special|strike|(?:its|the|THEIR)_way) en_route
  out(?:_of_(?:order|service|the)|_(?:for|on|in|at|across)|$) (?<=(?:almost|nearly)_)(?:up|over) shipped dispatched
  delivered delayed late overdue past_due unpaid outstanding declined rejected denied approved confirmed cancell?ed
  refunded rescheduled postponed submitted escalated resolved reopened open$ closed(?!_(?:on|in)_) completed?
  finished done ready locked(?!_down) blocked frozen suspended paused expired broken down offline stuck queued waitlisted
  overbooked full(?![_-][a-z]) missing lost stolen flagged reversed unavailable unresolved graded damaged
  disconnected restored (?:de)?activated back(?!ed) empty degraded unreachable reached exhausted depleted maxed busy
  interrupted reissued reinstated voided released cleared settled diverted grounded booked(?!_by) gone dead flat$
  (?:slow|red|green)$ at_the_(?:repair|garage|shop|depot) throttled restricted discounted reduced short_(?:by|of)
  jammed clogged cracked faulty leaking unstable patchy spotty intermittent laggy unresponsive inactive invalid
  incorrect wrong incomplete unconfirmed unverified unassigned congested crowded packed icy flooded shut sold
  (?:cheaper|pricier|higher|lower)(?!_(?:at|on|in)_) sprained wide_open
  with_(?:~3_for_(?:review|approval|sign)|the_(?:rider|courier|driver|carrier)) (?:parked|held)_(?:on|at|up|by)
  swollen sore bruised infected (?:very_|too_|really_)?(?:slow|weak|cold|low|high)(?=_(?:again|now)|,) due(?!_on_the)`);

/** Dealings that are over once they are done. */
export const DEALINGS: string = anyOf(`
  put_down_an?_deposit (?:re)?booked reserved cancell?ed rescheduled postponed (?:re|pre-?)?ordered refunded redeemed
  withdrew deposited topped_up checked_(?:in|out) called_off disputed exchanged missed
  returned(?=_(?:the|an?|THEIR|both|all|NUM))`);

/** Small acts of a day, which say nothing of the life around them. */
export const ERRANDS: string = anyOf(`
  paid(?!_off) (?:bought|purchased)_~3_pass sent submitted filed uploaded downloaded entered typed clicked scanned
  swapped pushed bumped skipped forgot(?:ten)? lost_~2_(?:keys?|wallet|phone|card|pass|passport|receipt|connection)
  misplaced spilled dropped_(?:off|THEIR) picked_up left_(?:an?|THEIR|NUM) added removed applied_(?:an?|the)
  received_(?:the|an?_~1_(?:text|email|message|notice|letter|call)) requested reported complained_(?:about|to)
  (?<!be_)contacted (?<!(?:be|was)_)called emailed phoned messaged asked_(?:about|for_an?|whether|why|how|where)
  tried_to ^(?:delivered|shipped|dispatched|confirmed) arrived(?!_in) landed boarded reached parked charged billed overcharged quoted transferred rated tipped
  extended renewed confirmed_the agreed_to_(?:pay|the) noticed reset restarted rebooted reinstalled logged locked
  froze claimed placed declined rented hailed borrowed overslept woke ate slept twisted sprained pulled_an? caught came_down
  (?:changed|replaced|amended|updated|dropped)_the put_in sent_back handed_in (?:finished|completed|started)_(?:unit|lesson|module|chapter|level|step)`);

export const BRIEF_DOINGS: string = anyOf(`
  waiting (?<!been_)(?:flying|driving|staying|travell?ing)(?!_(?:an?|off|away|with)_) heading boarding visiting
  queuing queueing standing sitting leaving coming arriving
  trying_to_(?:get_(?:into|in|through|back|hold)|reach|log|sign|find_(?:the|THEIR)) spending_the in_the_middle_of
  (?:choosing|deciding)_between [ei]nquiring debugging troubleshooting investigating fixing deploying installing
  downloading uploading checking browsing comparing shopping searching looking_(?:for(?!_an?_(?:long|perm))|at|into)
  asking calling requesting reporting complaining disputing returning picking_up feeling experiencing
  having_(?:trouble|problems?|issues?|an?) (?:getting|seeing)_an?_~2_(?:error|page|screen|message|warning) raining
  snowing pouring`);
