import { anyOf, type Signs } from "../language.js";

const { raw } = String;

/** Patterns that each start at the edge of a word. */
export function signs(...patterns: string[]): Signs {
  return patterns.map((pattern) => new RegExp(`(?<![a-z0-9])(?:${pattern})`));
}

/** Up to `count` words of any kind. */
export function words(count: number): string {
  return `(?:[^ ]{1,30} ){0,${count}}?`;
}

export const PERSON: string = raw`(?:(?:the |this )?(?:user|customer|client|student|patient|passenger|guest|member|caller|learner|travell?er|subscriber|shopper|developer)|i|we|he|she|they)`;
export const THEIR = "(?:his|her|their|my|our)";
export const BE: string = raw`(?:is|are|am|was|were|[a-z]{1,4}'(?:m|re)|(?:he|she|it)'s)`;
export const HAVE: string = raw`(?:has|have|had|got|holds|(?:i|we|they)'ve)`;
export const STILL = "(?:(?:still|now|currently|already|just|not|yet|being|successfully|finally|only|all|also) ){0,3}";

export const NUMBER: string = raw`(?:\d[\d,.]{0,14}k?|${anyOf(`
  zero one two three four five six seven eight nine ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen
  (?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]{3,5})? hundred thousand a_few a_couple(?:_of)? several half`)})`;
export const MONEY: string = raw`(?:[$€£¥₹] ?\d[\d,.]{0,12}k?|(?:usd|eur|gbp|rmb|cny) ?\d[\d,.]{0,12}|${NUMBER} ?(?:dollars|euros|pounds|yuan|usd|eur|gbp|rmb)\b)`;
export const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const MONTH = anyOf(`
  jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)?
  nov(?:ember)? dec(?:ember)?`);
export const DATE: string = raw`(?:${WEEKDAY}\b|${MONTH}\.? \d\d?(?:st|nd|rd|th)?\b|\d\d?(?:st|nd|rd|th)? (?:of )?${MONTH}\b|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d\d)`;
export const DAY: string = raw`(?:${DATE}|the \d\d?(?:st|nd|rd|th)(?! [a-z]{3}))`;
export const CLOCK: string = raw`(?:\d\d?:\d\d|\d\d? ?[ap]\.?m\b|noon|midnight)`;
export const SHORT_SPAN = "(?:second|minute|min|hour|hr|day|night|week)s?";

/** What accounts hold and use up. */
export const UNITS: string = anyOf(`
  credits? points? miles tokens coins stars stamps vouchers? coupons? tickets? passes sessions lessons classes refills?
  avios attempts tries [gm]b minutes rewards certificates? upgrades nights (?:vacation|leave|pto|sick|holiday)_days paid_leave pto cashback rides swipes entries downloads`);

/** Readings that move by themselves. */
export const GAUGES: string = anyOf(`
  balance usage total subtotal price fare (?:exchange|error)_rate streak battery wait(?:ing)?(?:_time)? eta queue
  progress count latency cpu memory disk storage temperature forecast portfolio stock rank(?:ing)? position spend(?:ing)?
  amount_due cashback steps_today uptime occupancy reading coverage`);

/** Things that come and go within weeks, so that little said about one of them will last. */
export const SHORT_LIVED: string = anyOf(`
  order package parcel shipment delivery refund return exchange replacement payment transfer transaction charge deposit
  withdrawal invoice bill che(?:ck|que) payout trial claim application request ticket case complaint dispute appeal
  booking reservation appointment flight train bus ride taxi cab gate layover connection_flight seat table upgrade bag
  suitcase baggage luggage check-?(?:in|out) lesson class session workshop webinar exam test quiz assignment homework
  essay results? refill referral verification approval repair installation outage build deploy(?:ment)? pipeline
  migration backup export import upload download pr pull_request merge_request issue bug incident release rollout
  rollback coupon voucher (?:promo|discount|verification)_code discount promotion sale meeting interview callback driver
  courier technician cart basket item pickup deadline fee hotel_room rental_car waitlist departure arrival renewal wire slot reimbursement chargeback cancellation rebooking boarding_pass itinerary transfer_request inspection sample tour show concert match screening food meal_kit groceries takeaway rideshare uber top-?up link trip(?<!(?:business|road)_trip) tablets? dinner_reservation visit(?!ed) consultation checkup charger draft quote estimate shuttle ferry prescription_refill`);

/** Things that last, and pass through states. */
export const LONG_LIVED: string = anyOf(`
  card account subscription membership plan policy visa passport prescription course enrol?lment registration service
  line connection internet network wi-?fi router sim port(?:ing)? server cluster database job sync branch ci api site
  website app system device phone laptop loan mortgage password token certificate contract lease offer report room trip
  surgery scan review statement grade code car store tutor teacher doctor data signal battery quota limit kitchen elevator lift office branch atm printer queue restaurant hotel shop clinic road pool size`);
export const RECORDS: string = raw`(?:${SHORT_LIVED}|${LONG_LIVED})`;

export const STATUSES: string = anyOf(`
  pending processing processed in_progress under_?(?:review|way|investigation|maintenance|repair) in_review on_hold
  in_transit out_for_delivery on_(?:its|the|their|his|her)_way en_route shipped dispatched delivered delayed late
  overdue past_due unpaid outstanding declined rejected denied approved confirmed cancell?ed refunded rescheduled
  postponed submitted escalated resolved (?:re)?opened open(?!_[a-z\\d]) completed? finished ready locked blocked frozen
  suspended paused expired failing failed broken down offline stuck queued running(?!_[a-z]) waitlisted overbooked full
  missing lost stolen flagged reversed boarding on_time unavailable unresolved graded rolled_back damaged disconnected
  restored deactivated overdrawn in_the_shop out_(?:of_(?:order|service)|sick) back(?!_[a-z]) empty degraded unreachable
  reached exhausted depleted maxed busy offline interrupted reissued reinstated voided released cleared settled diverted grounded booked_(?:up|out) backed_up(?!_(?:to|on|in|every)) dead low(?![_-][a-z]) slow(?![_-][a-z]) red green throttled at_the_(?:repair|service) working(?![_a-z]) not_working`);

/** Dealings that are over once they are done. */
export const DEALINGS: string = anyOf(`
  (?:re)?booked reserved cancell?ed rescheduled postponed (?:re|pre-?)?ordered refunded redeemed withdrew deposited
  topped_up checked_(?:in|out) called_off disputed exchanged missed returned(?=_(?:the|an?|his|her|their|my|both|all|\\d|two|three))`);
export const IRREGULAR_PAST: string = anyOf(`
  was were had got made paid sent took bought sold spent went came left lost found gave chose put hit ran fell rose broke
  forgot flew won began did didn't couldn't wasn't`);
