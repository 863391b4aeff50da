import { followedBy, precededBy, type Test } from "../finders/finder.js";
import { anyOf } from "../words.js";
import { TITLE } from "./latin-words.js";

const ROLE = anyOf(`
  customer client guest passenger travell?er patient applicant employee student tenant landlord owner holder cardholder
  recipient sender author contact attendee driver witness beneficiary guardian parent child spouse signature signed
  attn attention from to cc by manager supervisor agent host insured buyer seller candidate physician kin`);
const RELATION = anyOf(`
  wife husband partner spouse son daughter kid child baby mother father mom mum dad brother sister bro sis cousin nephew
  niece grandson granddaughter friend buddy pal bestie boyfriend girlfriend bf gf fianc[eé]e? colleague coworker boss
  manager assistant neighbou?r roommate flatmate landlord teacher tutor trainer stylist therapist dentist lawyer
  passenger guest patient client customer companion producer director author writer singer founder ceo`);
const CLOSING = anyOf(`
  regards sincerely faithfully truly yours best cheers thanks thank~you thx love warmly wishes respectfully cordially xoxo
  take~care talk~soon`);
const WHOSE = anyOf(
  `my his her your their first last full given middle family maiden legal ${ROLE}(?:'s)? ${RELATION}'s`,
);
const IS = String.raw`(?:\(s\))?(?:~is|'s|~was|~are|["*]{0,2}~?[:?=])\s?`;
const NOT_A_PERSONS = anyOf(`
  file host domain product company business hotel table column field class function method variable package project
  app brand street city bucket branch tool server item plan event restaurant store bank airline device network its`);
const FILLER = String.raw`[ \t*"'“\x60]{0,12}`;

/** "Mr", "my name is", "Surname:": whatever follows is a name, even if it is also an ordinary word. */
export const announcesName: Test = precededBy(
  String.raw`\b${anyOf(String.raw`
    (?:mrs?|ms|mx|dr|prof|mme|mlle|herr|frau|sra?)(?:\.~?|~)
    (?:${WHOSE}[~_]?|sur|fore|nick)names?${IS}
    name~on~(?:the|my|your)~[a-z]{3,12}(?:~is|[:?])  under~the~name(?:~of)?  (?:i|she|he)~go(?:es)?~by  (?:calls?|called)~me`)}${FILLER}`,
);

/** Greetings, sign-offs, introductions and labelled fields. */
const suggestsName = precededBy(
  String.raw`\b${anyOf(String.raw`
    (?<!${NOT_A_PERSONS}~)names?${IS} ${TITLE}\.? dear (?:hi|hello|hey|hiya|bye|morning|afternoon|evening|welcome|congrats|congratulations|birthday|bday),?
    (?:first~|last~|sur)name me~and (?:love|miss)~(?:you|u|ya),? xx+ ${CLOSING}[,!.]?\s{0,8}[-–—]? i'?m i~am this~is named (?:it'?s|is)~under known~as aka signed(?:~by)? ${RELATION}s?(?:,|~is)?
    ${ROLE}(?:~\d)?\*{0,2}: attn\.? c/o on~behalf~of (?:speak|spoke|speaking|talk|talked|talking|chatting)~(?:to|with) shout~?out~to`)}${FILLER}|(?:英文名|我叫|我是|姓名|名字|联系人|同事|朋友)[是叫:]? ?`,
);

/** The two places in a letter that are kept for a name. */
const framesLetter = precededBy(String.raw`\b(?:${CLOSING}[,!.]?[ \t]{0,2}(?:\r?\n){1,3}[ \t]{0,8}|dear )`);

const hintsAtName = precededBy(
  String.raw`(?:\b${anyOf(`
    ask asked tell told call called text texted email emailed ping contact meet met invite invited remind with for by
    & cc under thank miss love saw says said it'?s heard~from ring dm tag add w/`)} |(?:^|\n|[.!] )[-–—~]{1,2} ?|[找给跟和问让叫@])`,
);

export const ANNOUNCED = 5;

/** How strongly what comes before an offset calls for a name there. */
export function cueBefore(text: string, at: number): number {
  if (at === 0) return 0;
  if (announcesName(text, at)) return ANNOUNCED;
  if (suggestsName(text, at)) return framesLetter(text, at) ? 3 : 2;
  return hintsAtName(text, at) ? 1 : 0;
}

export const actsLikePerson: Test = followedBy(
  String.raw`(?: ${anyOf(`
    said says asked asks told tells wrote writes called calls replied explained mentioned thinks thought wants wanted likes
    loves lives lived works worked came went left met sent texted emailed booked will~[a-z]+ here speaking and~(?:i|me) was~born who
    jr sr phd md`)}\b|'s (?:phone|e-?mail|number|address|birthday|wife|husband|mom|dad|son|daughter|house|place|party)|, (?:who|aged?|\d\d,)| ?[<(][\w.+-]{1,40}@|老师|说|的电话)`,
);

/** The subject of a verb, an owner, or someone spoken to ("Certainly, Kofi."). Things can be these too. */
export const actsLikeNoun: Test = followedBy(
  String.raw` (?:is(?! an? )|was|has|had|will|can|would|did|does|just|began|got|[a-z]{3,12}ed)\b|'s |[.!?,](?<=, \S{2,20})(?!\S)|!`,
  "",
);
export const continuesList: Test = followedBy(`(?:,? (?:and|&|or) |, |/|、)$`);
export const isModal: Test = followedBy(
  String.raw`(?:will|may) (?:i|you|we|he|she|it|they|the|this|that|my|be|not|have|do|also|concern)\b`,
);

/** "Kennedy Airport", "Morgan Stanley Bank": a name that belongs to a place or a business. */
export const namesAThing: Test = followedBy(
  String.raw` ${anyOf(`
    Inc Ltd LLC Corp Corporation Company Co\\. GmbH Group Bank Airlines? Airways Air Airport International Hotel Inn Resort
    Hospital Clinic University College School Institute Museum Library Park Square Station Cent(?:er|re) Tower Bridge Beach
    Island Lake River Valley County City Cafe Restaurant Market Mall Theat(?:er|re) Club Foundation Award Prize Day Act Pro
    Plus Cloud Studio Systems Technologies Services Labs API SDK`)}\b`,
  "",
);

export const followsArticleOrPlaceWord: Test = precededBy(
  String.raw`\b(?:the|an?|in|near|via|using|your|our|my|st|saint|fort|lake|mount|port) |\bSt\. `,
);
export const followsDirection: Test = precededBy(String.raw`\b(?:to|from|at|of|into|visit|visiting) `);

/** A capital here may only mark the start of a sentence, a line or a list item. */
export const startsSentence: Test = precededBy(String.raw`(?:^|[.!?:\n|•])[\s*"'“(\[#>_-]{0,8}`);
export const isDatePart: Test = followedBy(
  String.raw`(?:jan|mar|march|apr|april|may|jun|june|jul|july|aug|august)\b(?:\.? \d|(?<=(?:\d(?:st|nd|rd|th)?|\b(?:in|of|on|by|for|until|since|from|to|and|or|last|next|this|early|late|mid))[ -]\w+)(?! [A-Z]))`,
);
