import { anyOf } from "../../text.js";
import { PRODUCTS_AND_TEAMS } from "../attributes/places.js";
import type { Rewrite, Wording } from "./wording.js";

const SINCE = anyOf(
  "(?:right )?now(?:adays)?|these days|(?:once )?again|instead(?! of)|any ?more|any longer|recently|lately|after all",
  "going forward|in (?:the )?future|(?:since )?last (?:week|month|year|spring|summer|autumn|fall|winter)|(?:a few|a couple of|\\w+) (?:day|week|month)s? ago",
);
const EMPHASIS = anyOf(
  "actually|really|currently|still|just|already|finally|officially|definitely|absolutely|completely|totally|truly|entirely|altogether|mostly|mainly",
  "(?:very|so) much|much|at all|a lot(?! of)|for good|permanently|please|also|too$|as well$|severely|quite|very",
);
const QUIT =
  "(?:have )?(?:stop(?:ped|s)?|quits?|g[ai]ven? up(?: on)?|gives up|cut out|(?:came|come|gone|went|be|(?:been|was) taken) off|discontinued|ditched|abandoned|uninstalled|be done with|(?:moved|switched|migrated) (?:away from|on from|off(?: of)?))";
const RELATIVE = anyOf(
  "(?:\\w+ )?(?:son|daughter|child|kid|baby|wife|husband|partner|spouse|mother|father|mom|mum|dad|sister|brother)",
  "boyfriend|girlfriend|grandmother|grandfather|dog|cat",
  "(?:team|company)(?= (?:no|not|do|have|\\w+s|\\w+ed)\\b)",
);
const LEAD = "(?:when(?:ever)?|if|while|until|before|after|during|on|for|at|in|with|every|as long as)";
const MONTH = "january|february|march|april|may|june|july|august|september|october|november|december";
const MEMBERSHIP = "(?:membership|subscription|account)";
const NEXT_CLAUSE = anyOf(
  "i|we|my|s?he|please|(?:e-?mail|text|call) me|now|no longer|do not|does not|is|has|have|wants?|prefers?|likes?|loves?|lives?|works?|takes?|wears?",
  "drinks?|eats?|uses?|switched|moved|joined|started|bought|got|went",
);
/** When, where or how often something holds. */
export const LIMIT_WORD: string = anyOf(
  "every|each|daily|weekly|twice|once|\\w+ times|(?:a|per) (?:day|week)|in|at|on|for|after|before|during|when|named|called",
  "with (?:milk|sugar|breakfast|lunch|dinner|meals)",
);
/** Just before a main verb, with no "almost", "never" or "if" in the way. */
const AT_THE_VERB = `(?<=(?:^|^(?!if |when ).*(?:[,;]| and| but| so) )(?:(?:i|we|my ${RELATIVE}) )?(?:ha(?:ve|s) )?)`;
const AND_ITS_LIMIT = `(.+?)((?: ${LIMIT_WORD}\\b[^,;]*)?)(?=[,;]| (?:and|but|because|so) |$)`;
const LASTING_REASON =
  "\\b(?:veg[ae]|pescatarian|allerg|intoleran|c[o]?eliac|diabet|diagnos|doctor|pregnant|converted|moved|sold|quit|retired|switched|sober)";
const INSTEAD_OF = "(?:,? instead of|,? rather than|, not)";

export const ENGLISH_WORDING: Wording = {
  change: new RegExp(
    `\\b${anyOf(
      `${SINCE}|from now on|instead|no longer|used to|actually|correction|new|back|moved|relocated|joined|started`,
      "changed?|switch(?:ed)?|updated?|(?:in|de)creased|raised|lowered|reduced|upped|stopped|quit|g[ai]ven? up|cut out|off",
      "migrated|learn(?:ed|t)|birth|broke up|ditched|abandoned|uninstalled|done with|replaced|swapped|traded|upgraded|transferred|promoted|renamed|became",
      "cancell?ed|closed|deleted|sold|left|rid of|retired|rather than|(?:gone|went) (?:up|down)|rose|risen|finally",
    )}\\b`,
  ),
  swap: /\b(?:instead(?! of)|switched(?! from)|now, not)\b/,
  addition: /\b(?:also|too|as well|second|another|other|additional|sometimes|occasionally|not only)\b/,
  unsettled: [
    // A question, a guess, a joke, or somebody's report.
    /\?\W*$|^(?:suppose|imagine|say|what if|if only|i (?:wish|dream[et]|hope|pretend|lied))|, i (?:hope|wish|think|guess|suppose|believe)\W*$/,
    /\b(?:or so|maybe|perhaps|supposedly|according to|said no one|by mistake|kidding|joking)\b|(?<!^i )\b(?:said|says|claims|wrote)[,:]/,
    // It holds in part, or for a while.
    /\b(?:unless|except|not just|not only|at least not|together|at once)\b/,
    /\b(?:today|tonight|tomorrow|this (?:week|month)|at the moment)\b.* so |\b(?:because|since|as) .*\b(?:today|tonight|tomorrow)\b/,
    // The change didn't last.
    /\bbut (?:i |have |then |soon )*(?:only|started again|went back|am back|relapsed|failed|it did not)/,
    /\b(?:bought|got) (?:another|an? (?:new|\w+er) one)\b/,
  ],
  takenBack:
    /(?:\. not|[,.] (?:as if|in theory|but not really|yeah,? right|(?:that|which) (?:is|was) a (?:lie|joke)))\W*$/,
  sentences: [
    [/^(?:i (?:said|says|mentioned|stated|noted|clarified|confirmed|reports?|reported)(?: that)?) (?=i |my )/, ""],
    [
      /^(?:(?:actually|no(?! more| longer)|yes|oh|well|sorry|correction|update|note|remember(?: that)?|fyi|(?:it )?turns out(?: that)?|i (?:found out|learned|realized)(?: that)?|by the way|(?:good|big|bad) news|heads up|on second thoughts?|(?:un)?fortunately|sadly|honestly|to be honest|tbh|for the record|ok|okay|so|btw|um|uh|i (?:have |has )?changed my mind)\b[,:]? )+/,
      "",
    ],
    // What follows from a reason ends with it, unless it is a change, or the reason is known to last.
    [
      new RegExp(
        `(?<!${LASTING_REASON}.*)(?:(?<=^(?:it|this|that|the) .*)|(?=.* not\\b)),? so (?:i|we) (?!.*\\b(?:any ?more|longer|now|from now on)\\b).*`,
      ),
      "",
    ],
    // What stands before the subject limits the rest, unless the rest is a change.
    [
      /^(?!(?:i|we|my|it|that|this|not|\w+ me)\b)([^,;]+),(?= (?:i|we|my) )(?!.*\b(?:any ?more|longer|now|quit|stopped|moved)\b)/,
      "$1:",
    ],
    [new RegExp(`,? ?\\b(?:from now on|${SINCE}|${EMPHASIS})\\b(?:(?<=^[^,]{1,15}),)?`, "g"), " "],
    // What was left behind becomes a denial of its own.
    [
      /^(?:i (?:have )?(?:broken?|split) up with my (\w+)|my (\w+) and i (?:have )?(?:broken?|split) up)\b/,
      "i not have a $1$2",
    ],
    ...[
      `(?:switched|changed|migrated|upgraded|moved(?= from ${PRODUCTS_AND_TEAMS} )) from (?:my )?(?:old )?(.+?) to`,
      "(?:replaced|swapped|ditched|traded(?: in)?) (?:my )?(?:old )?(.+?) (?:with|for)(?! an? (?:new|\\w+er) | another )",
    ].map((from): Rewrite => [new RegExp(`${AT_THE_VERB}${from} ${AND_ITS_LIMIT}`), "switched to $2$3; stopped $1$3"]),
    // The first word is denied of the other thing, so "might" or "ordered" denies nothing that was a fact.
    [
      new RegExp(`${AT_THE_VERB}(?!(?:i|we|my) )(\\w+) ((?:(?!\\b(?:not|${LIMIT_WORD})\\b)[^,;])+?)${INSTEAD_OF} `),
      "$1 $2; not $1 ",
    ],
    [new RegExp(`${INSTEAD_OF} (?:(?! ${LIMIT_WORD}\\b)[^,;])+`), ""],
    [/ ?\((?:previously|formerly|was|not|changed from) [^)]*\)/, ""],
  ],
  clauseBreak: new RegExp(
    // A leading "when I fly," limits what follows, so it is not split off.
    `; | [-–—] |,? (?:but|because|so|since) |(?<!^${LEAD}\\b.*)(?:,? and |, )(?=${NEXT_CLAUSE}\\b)`,
  ),
  clauses: [
    [/\bfavourite\b/g, "favorite"],
    [/\be-mail/g, "email"],
    [/\b(?:am|is|are)\b/g, "be"],
    [/\bhas\b/g, "have"],
    [/(?<=\d ?)\bbe\b/g, "am"],
    [new RegExp(`^((?:i |we )?(?:have )?(?:got|left|quit|sold|became|\\w+ed)\\b.*) (?:in|since) (?:${MONTH})$`), "$1"],
    [new RegExp(`^((?:i |we )?${QUIT} .+) (?:in 20\\d\\d|\\w+ years? ago)$`), "$1"],
    [/^my (cat|dog),? (?!have )(\w+),? (?:have )?(?:died|passed away)$/, "i not have a $1 named $2"],
    [/^my (cat|dog) (?:have )?(?:died|passed away)$/, "i not have a $1"],
    [/^(?:i|we) (?:lives? at|(?:have )?moved to) (?=\d+\w? \w+ )/, "my home address be "],
    [/^([\w ]+) (?:do not|does not|no longer) (?:scare|frighten)s? me$/, "i be not afraid of $1"],
    [/^([\w ]+) be not (?:my thing|for me)$/, "i not like $1"],
    [/^my ([\w ]+) (?:be |have been )?(?:paid off|cancell?ed|closed|expired|sold)$/, "i cancelled my $1"],
    [/^my (.+) allergy (?:be gone|have gone(?: away)?|went away)$/, "i be not allergic to $1"],
  ],
  subject: new RegExp(`^(?:i |we |my (${RELATIVE})(?: |(?='s )))`),
  someoneElse: /^(?:s?he|his|her)\b/,
  stranger: new RegExp(
    `^(?!(?:it|that|this|not|never|be|have|quit|left|sold|gave|\\w{3,}ed(?! be | have )|(?!my )${NEXT_CLAUSE})\\b)`,
  ),
  predicates: [
    [/^(?:'s|his|her) /, "my "],
    [/\b(?:do|does) (?=not\b)|^(?:do|does) (?=like|love|eat|drink|want|have)/g, ""],
    [/\b(?:no longer|never|used to(?<!be used to))\b/g, "not"],
    [/^(be|can|would) not\b/, "not $1"],
    [/^have no\b/, "not have"],
    [/^(not )?(?:can stand|can bear)\b/, "$1like"],
    [new RegExp(`^(?:have )?(?:had|decided|managed|chosen?) to (?=${QUIT} )`), ""],
    [/^no more /, "not want "],
    [/^not can (?:handle|stomach|tolerate) /, "not use "],
    [/^(not )?go(?:es)? (?=(?:runn|swimm|cycl|hik|climb|jogg|ski|fish)ing\b)/, "$1"],
    [/^(?:have )?moved out of my (\w+?)'s? (?:house|home|place|flat|apartment)$/, "not live with my $1"],
    [/^(?:always|usually|normally|generally|typically|regularly|often) /, ""],
    [
      /^(not )?(?:hates?|dislikes?|detests?|loathes?|(?:have )?gone off|be (?:sick|tired) of|be over(?= [a-z]+$))\b/,
      "$1not like",
    ],
    [/^(not )?avoids?\b/, "$1not use"],
    [new RegExp(`^${QUIT} (?=\\w{2,}ing\\b)`), "not "],
    [/^(?:have )?(?:left|resigned from|quit my job at|quit(?= (?:my )?job)) /, "not work at "],
    [new RegExp(`^${QUIT} `), "not use "],
    [
      /^(?:have )?(?:started|begun|began|resumed|come|grown|(?:be|gone|went) back to) (?:to )?(?=\w+ing\b|like|love|enjoy|eat|drink)/,
      "",
    ],
    [/^(?:be|(?:have )?gone|went) back on /, "use "],
    [
      /^(?:have )?(?:sold|got rid of|gave away|given away|cancell?ed|(?:closed|deleted)(?=.* account$)|paid off|rehomed) (?!an? )(?:my |the |our )?/,
      "not have ",
    ],
    [
      new RegExp(
        `^(not )?(?:belongs? to|be a member of|(?:be|banks?) with(?! my)|(?:have|pays? for) (?:an? )?(?=.+ ${MEMBERSHIP}$))(.+?)(?: ${MEMBERSHIP})?$`,
      ),
      "$1use $2",
    ],
    [/^(?:have )?switched(?: over)? to /, "use "],
    [/^(?:have )?learn(?:ed|t)(?: how)? to /, ""],
    [/^(?:have )?(?:g[ai]ven? birth(?: to an? \w+(?: \w+)?)?|had (?:my|our|the) baby)$/, "not be pregnant"],
    [/^(?:have )?g[eo]t(?:ten)? over my fear of /, "not be afraid of "],
    [/^(not )?follows? (?=.+ diet$)/, "$1use "],
    [/^(?:have )?graduated$/, "not be a student"],
    [/^(?:be )?paying off (?:my |an? )?/, "have "],
    [/^(?:have )?(?:got|bought|adopted) (?:myself )?(?=an? |my )/, "have "],
    [/^(not )?work(?:s|ing)? for (?=\D)/, "$1work at "],
    [/^(?:have )?(?:outgrown|outgrew|gr[eo]wn? out of) my (.+) allergy/, "not be allergic to $1"],
    [/^(not )?(?:have (?:an? )?(?:severe |mild )?(.+) allergy$|have an allergy to (.+))/, "$1be allergic to $2$3"],
    [/^(?=allergic\b)|^(?:have )?(?:become|became|gone|went|turned) (?=(?:an? )?(?:veg|pesc))/, "be "],
    [/^be a non-?smoker/, "not smoke"],
    [/^(not )?be a smoker/, "$1smoke"],
    [/^(?:have )?(?:unsubscribed from|opted out of) /, "not want "],
    [/^(?:have |be )?(?:(?:re)?subscribed to|opted (?:back )?in ?to|signed up for) /, "want "],
    [
      /^(not )?(?:(?:wants?|would like|likes?|wishes) (?:to receive|to get|receiving|getting)|would like(?! to)|send(?:ing)? me|wants)\b/,
      "$1want",
    ],
    [/^(not )?(?:can |be (?=\w+ing\b))/, "$1"],
    [
      /^(not )?(?:likes|liking|loves?|enjoys?|adores?|prefers?|be (?:an? )?(?:big |huge )?fan of|be (?:into|fond of|keen on))\b/,
      "$1like",
    ],
    [/^(not )?like (?:to )?(?:eat|drink|wear)(?:ing)? /, "$1like "],
    [/^(not )?(?:(?:eat|drink)(?:s|ing)?|(?:tak|us|consum)(?:es?|ing)|be on)\b/, "$1use"],
    [/^(not )?(?:owns?|have got|having)\b/, "$1have"],
    [/^(not )?being\b/, "$1be"],
  ],
  denial: /(?<=^(?:not )?)not\b/g,
};
