import { anyOf } from "./language.js";

export const NUMBER: string = String.raw`(?:\d[\d,.]{0,14}k?|${anyOf(`
  zero one two three four five six seven eight nine ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen
  (?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]{3,5})? hundred thousand a_few a_couple(?:_of)? several half`)})`;
export const MONEY: string = String.raw`(?:[$€£¥₹] ?\d|\b(?:usd|eur|gbp|rmb|cny) ?\d|\d ?(?:dollars|euros|pounds|yuan|usd|eur|gbp|rmb)\b)`;
export const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const MONTH = anyOf(
  "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?",
);
export const DAY: string = String.raw`(?:${WEEKDAY}\b|${MONTH}\.? \d\d?(?:st|nd|rd|th)?\b|\d\d?(?:st|nd|rd|th)? (?:of )?${MONTH}\b|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d\d|the \d\d?(?:st|nd|rd|th)(?! [a-z]))`;
export const SHORT_SPAN = "(?:second|minute|min|hour|hr|day|night|week)s?";

/** What accounts hold and use up. */
export const UNITS: string = anyOf(`
  credits? points? miles tokens coins stars stamps vouchers? coupons? tickets? passes sessions lessons classes refills?
  attempts tries [gm]b minutes rewards certificates? upgrades (?:vacation|leave|pto|sick|holiday)_days`);

/** What a live system keeps the state of. */
export const RECORDS: string = anyOf(`
  orders? packages? parcels? shipments? deliver(?:y|ies) items? refunds? returns? exchange replacement payments?
  transfers? transactions? charges? deposit withdrawal invoices? bills? che(?:ck|que) payout statement cards? accounts?
  subscription membership trial plan policy claims? applications? requests? tickets? cases? complaint dispute appeal
  bookings? reservations? appointments? flights? trains? bus ride trip seat room table upgrade visa passport bags?
  baggage luggage class(?:es)? lessons? sessions? course exams? tests? quiz assignment homework essay grades? results?
  enrol?lment registration prescriptions? refill referral surgery scan verification review approval repair installation
  service line connection internet network wi-?fi router sim port(?:ing)? builds? deploy(?:ment)?s? pipelines? jobs?
  servers? cluster database migration backup export import upload download sync prs? pull_requests? branch issues?
  bug incident release ci api site website app system device phone laptop loan mortgage coupon voucher code password
  token certificate meeting interview call driver courier technician contract lease offer report`);

/** States that a record passes through. */
export const STATUSES: string = anyOf(`
  pending processing processed in_progress under_(?:review|way|investigation|maintenance|repair) in_review on_hold
  in_transit out_for_delivery on_(?:its|the|their|his|her)_way en_route shipped dispatched delivered delayed late
  overdue past_due due unpaid paid outstanding declined rejected denied approved confirmed cancell?ed refunded issued
  rescheduled postponed moved rebooked upgraded submitted received sent escalated resolved closed (?:re)?opened open
  completed? finished ready locked blocked frozen suspended paused expired failing failed broken down offline stuck
  queued running waitlisted overbooked full missing lost held flagged reversed credited charged merged deployed green
  red passing boarding on_time unavailable unresolved graded posted reset rolled_back returned damaged disconnected
  restored activated deactivated renewed extended changed updated booked assigned overdrawn`);

/** Dealings that are over once they are done. */
export const DEALINGS: string = anyOf(`
  (?:re)?booked reserved cancell?ed rescheduled postponed (?:re|pre-?)?ordered refunded redeemed withdrew withdrawn
  deposited topped_up checked_(?:in|out) submitted filed disputed exchanged missed`);
export const DEALING_VERBS: string = anyOf(`
  (?:re)?book reserve cancel reschedule postpone return refund exchange redeem dispute track change modify move reset
  unlock check top_up upgrade downgrade`);

export const OCCASIONS: string = anyOf(`
  appointment booking reservation flight meeting interview exam test quiz lesson class session check-?up surgery
  delivery pickup call trip visit deadline consultation table train`);
