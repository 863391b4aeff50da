import { anyOf } from "../words.js";
import { type Cue, type CueTable, cueTable } from "./cues.js";
import { TITLES } from "./latin-words.js";

const ROLES = `
  customer client guest passenger traveler traveller patient applicant employee student tenant landlord owner holder
  cardholder recipient sender author contact attendee driver witness beneficiary guardian parent child spouse signature
  signed attn attention from to cc by manager supervisor agent host insured buyer seller candidate physician kin
  policyholder accountholder borrower claimant nominee petitioner respondent plaintiff defendant payee payer lessee lessor
  subscriber participant reviewer approver interviewer inspector technician nurse doctor instructor representative`;
const RELATIONS = `
  wife husband partner spouse son daughter kid child baby mother father mom mum dad brother sister bro sis cousin nephew
  niece grandson granddaughter friend buddy pal bestie boyfriend girlfriend bf gf fiance fiancee fiancé fiancée colleague
  coworker boss manager assistant neighbor neighbour roommate flatmate landlord teacher tutor trainer stylist therapist
  dentist lawyer passenger guest patient client customer companion producer director author writer singer founder ceo
  boy girl homie hubby wifey bby mate stepson stepdaughter twin classmate teammate`;
const CLOSINGS = `
  regards sincerely faithfully truly yours best cheers thanks thank~you thx love warmly wishes respectfully cordially xoxo
  take~care talk~soon`;
const WHOSE = anyOf(
  `my his her your their first last full given middle family maiden legal ${anyOf(ROLES)}(?:'s)? ${anyOf(RELATIONS)}'s`,
);
const IS = String.raw`(?:\(s\))?(?: is|'s| was| are|["*]{0,2} ?[:?=])\s?`;
const NOT_A_PERSONS = anyOf(`
  file host domain product company business hotel table column field class function method variable package project
  app brand street city bucket branch tool server item plan event restaurant store bank airline device network its`);
const NAME_ON = String.raw`\bname on (?:the|my|your) [a-z]{3,12}`;
const FILLER = String.raw`[ \t*"'“\x60]{0,12}`;

export const ANNOUNCED = 5;

type Wording = Omit<Cue, "strength">;

/** "Mr", "my name is", "Surname:": whatever follows is a name, even if it is also an ordinary word. */
const ANNOUNCEMENTS: Wording[] = [
  { phrases: "mr mrs ms mx dr prof mme mlle herr frau sr sra", after: `[. ]${FILLER}` },
  { before: String.raw`\b(?:${WHOSE}[ _]?|sur|fore|nick)`, phrases: "name names", after: IS + FILLER },
  { before: NAME_ON, phrases: "~is : ?", after: FILLER },
  {
    phrases: "under~the~name under~the~name~of call~me calls~me called~me calls~him calls~her nicknamed",
    after: FILLER,
  },
  { before: String.raw`\b(?:i|she|he) `, phrases: "go~by goes~by", after: FILLER },
];

/** The two places in a letter that are kept for a name. */
const LETTER_FRAME: Wording[] = [
  { phrases: CLOSINGS, after: String.raw`[,!.]?[ \t]{0,2}(?:\r?\n){1,3}[ \t]{0,8}` },
  { phrases: "dear", after: " " },
];

/** Greetings, sign-offs, introductions and labelled fields. */
const SUGGESTIONS: Wording[] = [
  { before: String.raw`\b(?<!${NOT_A_PERSONS} )`, phrases: "name names", after: IS + FILLER },
  { phrases: `${TITLES} attn`, after: String.raw`\.?${FILLER}` },
  {
    phrases:
      "hi hello hey hiya yo rip gn gm hbd goodnight night luck bye morning afternoon evening welcome congrats congratulations birthday bday",
    after: `,?${FILLER}`,
  },
  { before: String.raw`\b(?:love|miss) `, phrases: "you u ya", after: `,?${FILLER}` },
  { before: String.raw`\bx*`, phrases: "xx xxx xxxx", after: FILLER },
  { phrases: CLOSINGS, after: String.raw`[,!.]?\s{0,8}[-–—]?${FILLER}` },
  { phrases: `${RELATIONS} ${RELATIONS.replace(/\S+/g, "$&s")}`, after: `(?:,| is)?${FILLER}` },
  { phrases: ROLES, after: String.raw`(?: \d)?\*{0,2}:${FILLER}` },
  {
    phrases: `dear me~n me~& first~name last~name surname me~and i'm im i~am this~is named it's~under its~under is~under it~under be~under booked~under reservation~under booking~under
      table~under proud~of~you proud~of~u transfer~to payment~to money~to speaking~with known~as aka
      signed signed~by account~holder cardholder policyholder c/o on~behalf~of shoutout~to shout~out~to`,
    after: FILLER,
  },
  { before: String.raw`\b(?:speak|spoke|speaking|talk|talked|talking|chatting) `, phrases: "to with", after: FILLER },
  {
    before: String.raw`\b(?:send|sent|transfer|wire|pay|request)(?:ing|red)? [$£€]?[\d,.]{1,12}(?: [a-z]{3,7})? `,
    phrases: "to from",
    after: " ",
  },
  {
    before: String.raw`\b(?:prepared|reviewed|approved|submitted|completed|witnessed|referred|written) `,
    phrases: "by",
    after: FILLER,
  },
  { before: "", phrases: "英文名 我叫 我是 姓名 名字 联系人 同事 朋友", after: "[是叫:]? ?" },
];

const HINTS: Wording[] = [
  {
    phrases: `ask asked tell told call called text texted email emailed ping contact meet met invite invited remind with for
      by & cc under thank miss love saw says said it's its heard~from ring dm tag add w/`,
    after: " ",
  },
  { before: String.raw`(?:^|\n|[.!] )[-–—~]?`, phrases: "- – — ~", after: " ?" },
  { before: "", phrases: "找 给 跟 和 问 让 叫 @", after: "" },
];

function weighing(strength: number, wordings: Wording[]): Cue[] {
  return wordings.map((wording) => ({ ...wording, strength }));
}

/** How strongly what comes before an offset calls for a name there. */
export const cueBefore: CueTable = cueTable([
  ...weighing(ANNOUNCED, ANNOUNCEMENTS),
  ...weighing(3, LETTER_FRAME),
  ...weighing(2, SUGGESTIONS),
  ...weighing(1, HINTS),
]);
