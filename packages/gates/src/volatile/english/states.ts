import { GAUGES, STILL, UNITS } from "./words.js";

const { raw } = String;

/** How much there is of something that is used up or added to. */
export const COUNTS: string[] = [
  raw`(?:NUM|no|SUM|nothing|none)%? ?~4 (?:left(?=,|$
    | (?:on|in|of|for|to|from|at|before|until|after|over|this|and|with|out|as)\b)|remaining|remains?|outstanding|unused
    |to go|(?<=% ~4 )free$|in stock|(?:is )?(?:still )?available(?! (?:on|from|after|before))
    |(?:away|short|behind)(?! [a-zA-Z]))\b(?<!(?:lives?|works?|home|office|school|gym) ~5 away)`,
  raw`(?:remaining|outstanding|available|unused|current|latest) ~2 (?:${GAUGES}|${UNITS}|amount|quota|data|rate|status
    |score|bill|location)\b(?::| ~4 (?:is|was|of|stands|NUM|SUM)\b)`,
  raw`(?<!THEIR (?=memory))(?<!(?:max|maximum|ideal|target|minimum|usual|typical|average|monthly) )${GAUGES}(?::
    | (?:NUM|SUM|CLOCK|low$)| (?!limit|alert|cap|range|threshold|plan|goal|target|budget|level)~5 (?:is|was|of|at|to
    |hit|reached|shows|reads) ~2 -?(?:SUM|NUM|low|high|negative|empty|up|down)\b)
    |SUM ~3 (?:balance|credit(?! (?:limit|line|card)))\b`,
  raw`(?:^|(?:has|had|got|holds|earned|accumulated|collected|accrued|used|down to|with
    |at(?! least| most)) ~2 )NUM ~2 ${UNITS}\b(?! (?:a|per|each|every|to (?:every|each)|of experience|from|by|is|long
    |before|early)\b)|used (?:all|both) |has no ${UNITS}\b(?! card)`,
  raw`NUM(?: (?:out )?of (?:THEIR |the )?|/)NUM (?:used|done|completed?|~1 [a-z]+s\b)
    |needs? (?:another NUM|(?:NUM|SUM) more)
    |(?:NUM|SUM) ~2 (?:short of|from (?:the|THEIR) (?:cap|limit)|behind (?:on|with|schedule)
    |away from ~3 (?:status|tier|reward|free|gold|silver|platinum))`,
  raw`(?:has|there is|^NUM) ~2 (?:unread|open (?!relationship|marriage|mind|floor|plan|door|to)|pending|unpaid|overdue
    |outstanding|missed|failed|failing|unresolved|active ~1 (?:case|ticket|order|claim|booking))
    |has NUM ~2 (?:waiting|due|queued|in review)\b`,
  raw`(?:NUM ~2 |SUM ~1 )(?:in|on) ~2 (?:cart|basket|wallet|queue|checking|savings|gift card)\b
    |SUM ~1 (?:in|on) ~2 (?:account|card)\b(?! (?:each|every|per|a) )
    |(?:account|wallet|card|pot|fund|savings|meter) (?:has|holds|contains|shows|is (?:worth|at)) ~1 (?:SUM|NUM)(?!%
    | ~2 (?:limit|fee|cap|rate))|due(?::| is) SUM|(?:credit|debit|charge|hold|refund|deficit) of SUM`,
  `(?:used|spent|completed|finished|attended|watched|done|consumed) ~2 NUM(?:%| ?~2 (?:out )?of (?!THEIR life))
    |is on (?:day|week|step|lesson|unit|page|chapter) NUM|NUM% (?:complete|done|full|used|finished|through|charged|off)
    |is ${STILL}(?:at (?:NUM%|SUM)|(?:half|part)way|(?:down|up) (?:to |by )?(?:NUM(?! most)|SUM|THEIR last))`,
  raw`(?:owes?|owing|owed|is due(?= SUM)) ~3 (?:SUM|NUM|an? (?:voucher|refund|credit))
    |(?:low on|(?:ran|run|running) out)\b|(?:is |^)${STILL}out of (?!the|town|shape|practice|work)
    |(?:hit|reached|exceeded|over|close to|nearing) (?:the|its|THEIR) ~2 (?:limit|quota|cap|allowance)\b`,
  `(?:NUM|REF|NTH|first|second|third|[a-z]{3,5}th|next) (?:in|on) ~2 (?:queue|line|wait)|NUM (?!hours? )~1 ahead of
    |NUM-day ~1 streak`,
];

/** How a person, a service or the weather is doing. */
export const STATES: string[] = [
  raw`(?:out of stock|sold out|(?:back |has ~3 )in stock|back-?ordered|fully booked|on sale|(?:locked|logged|maxed) out
    |overdrawn|in arrears|burn(?:ed|t) through|price drop|rate[- ]limited(?! to)|used up|surge pric|in effect
    |(?:running|is) ~2 late\b(?! (?:at night|to))|stuck (?:in|at)\b|than (?:usual|expected|normal|last)
    |^\S+ (?:in (?:progress|process|transit)|pending|on hold|under review)$|not yet\b|awaiting\b)`,
  raw`(?:is ${STILL}|^(?:still |currently )?)(?:on (?:the|a) wait(?:ing )?list|waitlisted
    |in (?:the |a )?(?:queue|line|taxi|cab|uber|traffic|lobby|lounge|waiting room|hurry|rush|meeting)|stuck|stranded
    |pending|in transit|out for delivery|en route|~3 on (?:the|THEIR) way(?! to (?:work|school))|parked|on hold|(?:logged|checked) in|overdue|behind on
    |running (?:late|behind|a fever)|late for|at the (?:front|back|end) of the (?:queue|line)|off to|on the CLOCK
    |(?:going )?(?:through|past) (?:security|customs|passport)|home (?:with an? )?sick)\b`,
  raw`(?<!(?:marital|immigration|veteran|employment|residency|elite|gold|silver|platinum|loyalty|tax|filing
    |relationship) )status(?: is|:)|(?<!does )(?:not|no) ~6 yet\b|has yet to\b|still (?:has not|needs? to|no)\b`,
  raw`(?:is currently|currently is|^currently) (?:at (?:the|gate|NUM)|in (?:the (?:air|hosp)|an? call)
    |on (?:an?|the) (?:call|train|bus|flight|trip|business)|away|out|off|ranked|online|busy|unavailable|travell?ing
    |having|unable|down|SUM|NUM%)|currently (?:has (?:NUM|no|SUM)|costs?|shows?|stands|priced)`,
  raw`is ${STILL}(?:(?:off |out |home )?(?:sick|tired|ill)(?! of| in| after| by)|unwell|hungry$|jet-?lagged|hungover
    |(?:frustrated|upset|angry|annoyed|unhappy)(?=$| (?:about|with|that|over|by) (?:the|an?|THEIR))
    |(?:at|outside) (?:the (?:airport|gate|station|door|entrance|counter|pharmacy|hotel|\S+ (?:desk|point|stop))|gate
    |terminal|baggage|security)|on (?:vacation|holiday|(?:sick |annual )?leave|a (?:business )?trip
    |(?:the|a) (?:train|bus|plane))|out of (?:the )?(?:office|town)|away(?! from home| at)
    |in ~2 for (?:an?|the) (?:conference|wedding|meeting|week|weekend|day|funeral|trade))\b`,
  raw`(?:has|had|got|down with) (?:an? ~1 (?:cold|fever|headache|migraine$|stomach bug|cough|sore throat|\w* ?ache|rash|infection|earache
    |(?:runny|blocked) nose|upset stomach|hangover|flat tire|flat tyre|temperature)|the flu|covid$
    |food poisoning$)\b(?<!chronic \w+)`,
  raw`(?:it|weather ~3 ) ?is ~2 (?:-?NUM ?(?:°|degrees|below|outside)|sunny|cloudy|rainy|windy|muggy|overcast|hazy|chilly
    |icy|mild|wet|[a-z]+ing(?=$| (?:in|out|here))|humid|foggy|stormy|freezing|hot|cold)
    |(?:rain|snow|storms?|thunderstorms?|showers|fog|frost|winds?|typhoon|hurricane|flood|heat ?wave) ~2 (?:expected
    |forecast|warning|advisory)|forecast (?:says|is|shows|calls)|traffic ~4 is`,
  `(?:has |there is |^)no ~2 (?:rooms|seats|tables|slots|drivers|cars|availability|vacanc|openings|appointments)
    |(?:has|there is) (?:an? |NUM )?(?:opening|vacanc|(?:free|open) (?:slot|spot|seat|table))
    |for (?:those|these|that) (?:dates?|nights?|days?)`,
];
