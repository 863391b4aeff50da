import { anyOf, type LastingSigns } from "../language.js";
import { BE, DAY, HAVE, NUMBER, PERSON, signs, THEIR, WEEKDAY, words } from "./words.js";

const { raw } = String;

export const LASTING: LastingSigns = {
  permanent: signs(
    raw`(?:from now on|going forward|from here on|in (?:the )?future|(?:all|for|on|any) future|permanently|for good|by default)\b`,
    raw`no longer (?!available|valid|work|in stock|need)|(?:allergic to|${HAVE} an? ${words(2)}(?:allergy|intolerance)|intolerant|diagnosed with|was born|passed away|gave birth|had a baby)\b`,
    raw`(?:${BE}|became|went) ${words(1)}(?:vegan|vegetarian|diabetic|co?eliac|deaf|blind|colou?r-?blind|dyslexic|retired|married|divorced|widowed)\b(?! (?:meal|option|menu|dish))`,
    raw`(?:${PERSON} ${words(2)}|^(?:recently |just )?)(?:moved|relocated|emigrated) (?:to|from|into|house)(?! (?:${DAY}|next|tomorrow|the \d|seat|gate|row|the wait|an? (?:earl|lat)))`,
    raw`(?:got (?:married|divorced|engaged|promoted)|graduated|adopted an?|quit (?:smoking|drinking)|started (?:a new job|working)|(?:changed|switched) (?:jobs|careers|${THEIR} (?:last |legal )?name)|bought an? ${words(1)}(?:house|home|flat|apartment|car))\b`,
  ),
  habit: signs(
    raw`(?:always|never(?! (?:arrived|received|came|got|showed))|usually|normally|typically|generally|often|frequently|regularly|routinely|habitually|consistently|sometimes|occasionally|rarely|seldom|mostly|tends? to|used to|as a rule|in general)\b`,
    raw`(?:prefers?|preferences?|(?<!would |'d |looks? |feels? |seems? )(?:likes?|loves?)|dislikes?|hates?|enjoys?|avoids?|refuses|insists|values|would rather|can'?t stand|habit)\b`,
    raw`(?:wants?|asks?|asked|requested|expects?|needs?) (?:for |that )?(?:all|every|any|each|not to|at least|to be (?:called|addressed|referred|told|warned|notified|alerted|reminded))\b`,
    raw`(?:wants?|needs?|expects?|${HAVE} set(?: up)?|gets) ${words(3)}(?:alerts?|reminders?|notifications?|notice|warnings?)\b|(?:remind|alert|notify|warn) (?:me|him|her|them|the user)\b`,
    raw`(?:keeps|maintains|tries to keep|aims) |(?:goal|target|budget|limit|threshold|rule|cap|allowance) (?:is|of)\b`,
  ),
  timeless: signs(
    // The simple present of an action tells of a habit: "books", "pays", "checks".
    raw`^${PERSON} (?:only )?(?:books|pays|buys|orders|checks|redeems|uses|takes|(?:flies|travels)(?! (?:out|back|home)| ${words(5)}${DAY})|shops|saves|schedules|cancels|tracks|reviews|plans(?! to)|gets|finds|works|runs|goes|spends|sets|treats|considers|calls|asks|sends|reads|earns|collects) `,
    raw`(?:every(?:day)?|each|daily|nightly|(?:bi-?)?weekly|fortnightly|monthly|quarterly|yearly|annually|recurring|standing|regular|week(?:day|night|end)s|${WEEKDAY}s|mornings|evenings|afternoons|birthday|anniversary|automatic(?:ally)?|auto-?(?:pay|renew)\w{0,3})\b`,
    raw`(?:per|(?:once|twice|times|[a-z]{2,12}s|[\d,.]{1,12}k?|gb) an?) (?:day|night|week|month|year|term|semester)\b|of the month\b`,
    raw`${WEEKDAY} (?:to|through|and) ${WEEKDAY}|(?:in|since|until) (?:[a-z]{3,9} )?(?:19|20)\d\d\b(?!-)|(?:years?|decades?|once|ever|childhood|as a (?:child|kid|student|teenager)|in the past|grew up)\b`,
    raw`(?:usual|typical|preferred|favou?rite|default|primary|go-to|of choice|to (?:work|school)|previous|former|max(?:imum)?|ideal|at most|no more than|should(?! (?:arrive|land|be (?:back|ready|there|done)|reach|clear|show))|must(?! ${words(6)}by ))\b`,
  ),
  lifeStory: signs(
    anyOf(`
      degree phd diploma (?:bar|board|licensing|driving)_(?:exam|test)(?<=passed_.{1,30}) university college career
      profession studied majored trained served worked lived learn(?:ed|t) taught founded raised inherited immigrated
      married adopted named retired hired qualified certified survived surgery(?<=had_.{1,30}) accident stroke cancer
      built written designed fear phobia opted unsubscribed consented set_(?:up_)?(?:an?|his|her|their|my) gave_up stopped_[a-z]{3,12}ing quit
      will_(?:only|not) won't_(?:book|fly|eat|use|buy|take|pay|stay|travel|accept|answer|drive) at_(?:the_)?age`).concat(
      raw`\b`,
    ),
  ),
  describes: signs(
    raw`^(?:${PERSON}(?:'s)? |${THEIR} )?${words(2)}(?:${BE} (?:an?|the|from|based|fluent|named|called|afraid|left-handed|\d\d? years)\b|(?:name|language|time ?zone|size|address|job|major) is\b)`,
    raw`^(?:${PERSON} )?(?:also |only |still |now |currently )?(?:lives?|works?|speaks?|owns?|uses?|stud(?:y|ies)|teach(?:es)?|plays?|drives?|wears?|eats?|drinks?|manages?|runs?|keeps?|takes?|writes?|reads?|follows?|commutes?|${BE} (?:learning|studying|training|saving|raising))\b`,
    raw`(?:has|have) (?:(?:an?|${NUMBER}) ${words(1)}(?:kid|child|son|daughter|dog|cat|degree|disability)|asthma|diabetes|type|chronic|adhd)`,
    raw`(?:does not|doesn't|do not|don't|cannot|can't) (?:eat|drink|drive|speak|use|own)\b`,
    raw`^${PERSON} (?!(?:want|need|hope|expect|ask|plan|wishe|think|say|seem|feel|request|ha|wa|doe)s )[a-z]{2,15}s `,
  ),
};
