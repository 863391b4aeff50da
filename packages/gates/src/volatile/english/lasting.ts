import { anyOf, type LastingSigns } from "../language.js";
import { DAY, PAST, STILL, signs } from "./words.js";

const { raw } = String;

/** What people do for months or years, though they tell it in the progressive. */
const UNDERTAKINGS = anyOf(`
  learning studying training saving working(?!_(?:late|again|fine|now)) living raising preparing pursuing teaching
  building writing using paying_(?:off|down|for_THEIR) aiming hoping planning_(?:to|on|for) practi[cs]ing improving
  recovering(?!_from_an?_~1_(?:cold|bug|flu)) taking(?!_(?:longer|forever|ages|the|off|orders)) doing caring
  looking_(?:after|for_(?:work|an?_~2_(?:job|role|house|home|career)))
  trying(?!_to_~2_(?:the|an?|in|out|why|this)\\b) cutting avoiding following managing leading running_(?:an?|THEIR)
  developing growing expecting_(?:an?_baby|twins|THEIR) breastfeeding nursing dating renting renovating majoring
  speciali[sz]ing serving volunteering mentoring coaching homeschooling investing undergoing seeing_an?
  going_(?:through(?!_(?:security|customs))|to_(?:college|school|university)) transitioning becoming struggling losing revising researching
  reading brushing_up getting_(?:worse|better|older|married) waiting_(?:tables|until) dieting fasting(?!_for)
  watching_THEIR focusing targeting retraining attending_(?:college|university|night) willing outgoing easygoing
  demanding hardworking interesting boring confusing annoying tiring challenging`);

/** Verbs that tell of a habit in a note with no subject, and after "I". */
const HABITS = anyOf(`
  take play go goe attend teach teache work pay buy shop eat drink cook swim commute drive ride travel visit meet
  volunteer`);

const LIFE_EVENTS = anyOf(`
  studied majored trained served worked lived learn(?:ed|t) taught (?:co-?)?founded
  raised(?!_(?:an?_(?:ticket|case|dispute|complaint)|for|with)) inherited immigrated married adopted named retired
  hired promoted qualified certified survived competed published built written designed based
  became(?!_(?:available|free|due)) converted volunteered suffered developed recovered
  dropped_out_of_(?:school|college|uni) laid_off made_redundant passed_~3_(?:exam|test|bar|REF)
  won_~3_(?:award|medal|prize|championship|scholarship)
  (?:ran|run|completed|finished|climbed)_~3_(?:marathons?|triathlons?|ironman)
  (?:father|mother|dad|mum|mom|wife|husband|son|daughter|brother|sister|parents|dog|cat)_died
  lost_~2_(?:hearing|sight|leg|arm|eye|job|wife|husband|mother|father|parents?|weight)
  (?:had|underwent)_~3_(?:surgery|operation|replacement|replaced|removed|bad_experiences?)`);
const LIFE_MATTERS = anyOf(`
  degree phd diploma master's doctorate university college (?:high|law|medical|grad)_school career profession
  citizen(?:ship)? army navy military accident stroke cancer heart_attack transplant pacemaker fear phobia wedding
  afraid pregnant age was_an?_(?:gift|present) was_(?:opened|made|issued)_(?:in|by) will_not_(?:touch|eat|use|go)
  retirement education pension aside while_(?:living|working|studying)
  (?:english|spanish|french|german|italian|portuguese|japanese|korean|mandarin)(?=,|$|_(?:in|at|as|from|for|to|and|with)_)`);
const LASTING_CHOICES = anyOf(`
  recommended advised opted_(?:in|out) unsubscribed consented authori[sz]ed enabled disabled turned_(?:on|off) set_(?:up_)?(?:an?|THEIR)
  (?:gave|given)_up(?!_the) (?<=USER_(?:has_)?)(?:stopped|started|began)_(?!receiving|getting)[a-z]+ing quit took_up
  cut_(?:out|back) switched_(?:from|to)(?!_(?:an?|the|seat|${DAY.replaceAll(" ", "_")})) decided_(?:to|against)
  interested USER_will_(?:only|not(?!_(?:be|make|attend)))`);

export const LASTING: LastingSigns = {
  permanent: signs(
    raw`(?:from now on|going forward|from here on|in (?:the )?future|(?:all|for|on|any) future|permanently|for good
      |by default)\b
      |on [a-z]{3,6}days$`,
    raw`no longer (?!available|valid|work|in stock|need|wants the|show|load)
      |(?:allergic to|(?:has|had) an? ~2 (?:allergy|intolerance)|intolerant|diagnosed with|born (?:on|in)|was born
      |passed away|gave birth|had a baby)\b`,
    raw`(?:is|was|became|went) ~1 (?:vegan|vegetarian|diabetic|co?eliac|deaf|blind|colou?r-?blind|dyslexic|retired
      |married|divorced|widowed)\b(?! (?:meal|option|menu|dish))`,
    `(?:(?:USER|family) ~2 |^(?:recently |just )?)(?:moved|relocated|emigrated) (?:to|from|in|house|here
      |abroad)(?! (?:${DAY}|CLOCK|next|tomorrow|the (?:NUM|CLOCK|wait)|~2 (?:seat|gate|row|room|table|slot)
      |an? (?:earl|lat)))`,
    raw`(?:got (?:married|divorced|engaged|promoted)|graduated|adopted an?|quit (?:smoking|drinking)
      |started (?:a new job|working (?:at|as|for))|(?:changed|switched) (?:jobs|careers|THEIR (?:last |legal )?name)
      |bought (?:an?|THEIR) ~1 (?:house|home|flat|apartment|car(?! seat)))\b`,
  ),
  habit: signs(
    raw`(?:always|never(?! (?:arrived|received|came|got|showed|turned))|usually|normally|typically|generally|often
      |frequently|regularly|routinely|habitually|consistently|sometimes|occasionally|rarely|seldom|mostly|tends? to
      |used to|as a rule|in general)\b`,
    raw`(?:prefers?|preferences?|(?<!would |looks? |feels? |seems? )(?:likes?|loves?)|dislikes?|hates?|enjoys?|avoids?
      |refuses|insists|values|appreciates|would rather|can not stand|habit)\b`,
    raw`(?:wants?|asks?|asked|requested|expects?|needs?) (?:for |that )?(?:all|every|any|each|not to|at least
      |to be (?:called|addressed|referred|told|warned|notified|alerted|reminded))\b`,
    raw`(?:wants?|needs?|expects?|has set(?: up)?|gets) ~3 (?:alerts?|reminders?|notifications?|notice|warnings?)\b
      |(?:remind|alert|notify|warn) (?:USER|THEIR|them)\b`,
    // A wish about a bare plural is about all of them: "wants refunds sent to the card".
    raw`(?:wants?|needs?|expects?) (?!an? |the |to |NUM )~2 [a-z]+s (?:to be |to go )?(?:${PAST}|to|in|by|on)\b`,
    raw`(?:keeps?(?! \w+ing)|maintains|aims) 
      |(?:goal|target|budget|limit|threshold|rule|cap
      |allowance) (?:is(?! (?:nearly|almost|used|gone|reached|exhausted|down))|of)\b`,
  ),
  timeless: signs(
    // The simple present of an action tells of a habit: "books", "pays", "checks".
    `^USER (?:only )?(?!(?:want|need|hope|wishe|think|say|seem|feel|request|report|believe|claim|plan|intend|expect|ha
      |wa|doe|flie|leave|arrive|land|depart|return|start|check|see|hold)s )[a-z]{2,15}s `,
    "^USER (?:book|order|use|get|check|fly(?! (?:out|back|home|to))) ",
    `^(?:USER )?(?:only )?${HABITS}s? (?!(?:is|was|has|[a-z]+ed|NUM|REF)\\b)`,
    raw`(?:every(?:day)?|each|daily|nightly|(?:bi-?)?weekly|fortnightly|monthly|quarterly|yearly|annually|recurring
      |standing(?! (?:in|at|by|outside))|regular|week(?:day|night|end)s|[a-z]{3,6}days(?<!holidays)|mornings|evenings
      |afternoons|birthday(?! (?:cake|gift|present|party|dinner|coupon|voucher))|anniversary(?! dinner)
      |automatic(?:ally)?|auto-?(?:pay|renew)\w{0,3})\b`,
    raw`(?:per|(?:once|twice|[a-z]{2,12}s|NUM|SUM|gb) an?) (?:day|night|week|month|year|term|semester)\b|of the month\b|due on the NTH$
      |/(?:mo|month|week|year|day)\b`,
    `WEEKDAY(?<!(?:from|moved|for) WEEKDAY) (?:to|through|and) WEEKDAY
      |(?:YEAR|years?(?<!new year)|decades?|once|ever|childhood|as a (?:child|kid|student|teen|boy|girl)
      |in the past(?! (?:NUM|hour|day|week))|grew up|growing up|originally|previously|has ~5 before(?=$|,| and| but)
      |formerly|when USER was)`,
    raw`(?:on|for|during) (?:(?!the |THEIR |NUM )[a-z-]+ )?(?:trips|flights|journeys|rides|stays|orders|visits)$`,
    raw`(?:usual|typical|preferred|favou?rite|default|primary|go-to|of choice|to (?:work|school)|former|max(?:imum)?
      |ideal|best|(?:on|for) all|for ages|these days|nowadays|most (?:days|nights|weeks)|long-term|at most|no more than|ceiling
      |(?:mortgage|rent|car|loan) payment is SUM|(?:limit|cap|budget) (?:for|on|per)
      |NUM (?:minutes|hours) (?:long|between|before|ahead|early))\b`,
    raw`(?:should(?! (?:arrive|land|be (?:back|with|ready|there|here|done|fixed|restored)|reach|clear|show|appear|come
      |post|hit))|(?:must|has to be|needs? to be|is to be)(?! ~6 (?:by|before|within) (?:${DAY}|NUM days)))\b
      |^(?:please|do not|never) `,
  ),
  lifeStory: signs(
    raw`(?:${LIFE_EVENTS}|${LIFE_MATTERS})\b`,
    raw`${LASTING_CHOICES}\b`,
    raw`(?:(?:USER|THEIR \w+) (?:is|has been) ${STILL}|^(?:currently |is )?)${UNDERTAKINGS}\b`,
  ),
  defines: signs(
    `^is (?:not )?(?:an?|the|called|named|known|located|part|only|for|made|written
      |in (?:english|spanish|french|chinese)|(?:too |very )?[a-z]+ (?:for|to) (?:USER|THEIR))\\b`,
    raw`^is (?!(?:schedul|expect|estimat|pric|assign|list|mark|book|park)ed)(?:\w+ed|paid|sent|taught|kept|held
      |run) (?:up|by|in|on|to|through|via|with|from|as|at|under)\b`,
    raw`^is (?:\w+ )?(?:in THEIR|too \w+ for|hard|easy|difficult)\b`,
    raw`^(?:has (?:an?|no) (?!delay|wait|hold|problem|error|fault|leak|flat)
      |does not (?:has|allow|accept|support|use|offer)|can only|goes (?:to|through|on)|needs (?!to|an?other))
      |(?:floor|accessible|\w+-free|friendly|important|essential|fine|okay|ok|enough)\b`,
  ),
  describes: signs(
    "^USER (?:is (?:not |very |quite )?(?!here|there|back|ready|sure|done|[a-z]+(?:ed|ing)$)[a-z-]+|has an? (?:bad|weak|good|big|small|young) [a-z]+)$",
    raw`^(?:USER |THEIR )?~2 (?:is (?:an?|the|from|based|fluent|named|called|afraid|NUM years)\b
      |(?:name|language|time ?zone|size|address|job|major) is\b)`,
    raw`^(?:USER )?(?:also |only |still |now |currently )?(?:lives?|works?|speaks?|owns?|uses?|stud(?:y|ies)
      |teach(?:es)?|plays?|drives?|wears?|eats?|drinks?|manages?|runs?|keeps?|takes?|writes?|reads?|follows?
      |commutes?)\b`,
    "has (?:(?:an?|NUM) ~1 (?:kid|child|son|daughter|dog|cat|degree|disability)|asthma|diabetes|type|chronic|adhd)",
    raw`(?:does|can) not (?:eat|drink|drive|speak|use|own)\b`,
  ),
};
