// Tells when a statement takes back an earlier one. Losing a true fact is worse than keeping an old one, so only a
// denial or a change that the user announces counts.

import { gistOf } from "./gist.js";

const SINCE = "now(?:adays)?|these days|again|instead|any ?more|from now on";
const ANNOUNCES = new RegExp(`\\b(?:${SINCE}|moved|changed|switched)\\b|现在|如今|改|搬|换`, "i");
const TIME_WORDS = new RegExp(`\\b(?:${SINCE})\\b|现在|如今|改成?|了(?=\\P{L}*$)`, "giu");
const DENIAL = /\b(?:do(?:es)? ?n[o'’]t|no longer|not)\b|(?<=\b(?:is|are))n['’]t|不再|不(?=喜欢|爱|[吃喝是住用])/i;

/** Things that a person has one of at a time. Each pattern matches the value, in a statement's own words. */
const SINGLE_VALUES = [
  /(?<=\b(?:lives? in|based in|works? (?:at|for)|[Cc]all me|name is) )\p{Lu}\S*(?: \p{Lu}\S*){0,2}(?=\P{L}*$)/u,
  /(?<=\b(?:favou?rite \w{1,20}|time ?zone|phone(?: number)?|e-?mail(?: address)?) is )\S+(?: \S+)?(?=\W*$)/i,
  /(?<=\bprefers? (?:an? |the )?)(?:window|aisle|middle)\b/i,
  /(?<=\bprefers? (?:the )?)(?:morning|afternoon|evening)(?=s?\b)/i,
  /(?<=住在|叫我)(?!.{0,3}[楼层房家])\p{sc=Han}{2,4}(?=\P{L}*$)/u,
  /(?<=喜欢|偏好)(?:靠窗|靠?过道)/,
  /(?<=喜欢|偏好)(?:早上|上午|下午|晚上)/,
];

interface Claim {
  /** Without its denial, and without words such as "now". */
  gist: string;
  isDenied: boolean;
  /** The gist with a blank for its value, if that is one of a kind. */
  slot?: string;
}

function claimOf(statement: string): Claim {
  const plain = statement.replace(TIME_WORDS, "").replace(DENIAL, "").replace(/\s+/g, " ").trim();
  const kind = SINGLE_VALUES.findIndex((value) => value.test(plain));
  const value = SINGLE_VALUES[kind];
  return {
    gist: gistOf(plain),
    isDenied: DENIAL.test(statement),
    slot: value && gistOf(plain.replace(value, `blank${kind}`)),
  };
}

/** Those of one write's statements that may outdate others, each with the test for an earlier statement. */
export function changesIn(statements: string[]): { text: string; outdates(earlier: string): boolean }[] {
  const isAnnounced = statements.some((text) => ANNOUNCES.test(text));
  const changes = statements.filter((text) => isAnnounced || DENIAL.test(text));
  return changes.map((text) => {
    const now = claimOf(text);
    const replaces = isAnnounced && !now.isDenied && now.slot !== undefined && !/\b(?:also|too)\b|[也还]/i.test(text);
    return {
      text,
      outdates(earlier: string): boolean {
        const before = claimOf(earlier);
        if (before.gist === now.gist) return before.isDenied !== now.isDenied;
        return replaces && !before.isDenied && before.slot === now.slot;
      },
    };
  });
}
