import { anyHolds, lower, plain, type Rule, regex } from "../volatile/rule.js";
import { memoryRequestsOf } from "./requests.js";

export const CHANGES: readonly Rule[] = [
  {
    name: "a new state of things",
    pattern: regex`\b(?:from (?:now|today|here|this point|next)|going forward|in (?:the )?future|henceforth|any ?more|any longer|no longer|no more|used to
      |these days|nowadays|lately|as of|instead|rather|after all|new|old|former|ex|over it)\b
      |\b(?:i|i'm|i've|we|we're|my|our|it's|he's|she's)\b[^.?!]{0,60}(?<!for |right )\bnow\b(?!\?)|\bnow,? (?:i|we|my|it's)\b`,
    unless: /^(?:what|which|any|show|is there|are there)\b[^,.]{0,80}$/i,
    example: "I'm an S now.",
    nearMiss: "What's new on my schedule?",
  },
  {
    name: "a verb of change",
    pattern: regex`\b(?:chang(?:e[ds]?|ing)|switch(?:ed|ing)?|swap(?:ped)?|updated?|replaced?|mov(?:ed|ing)|relocated|quit|stop(?:ped)?|g[ai]ven? up|gone|went (?:off|back|veg\w{2,7})
      |left|sold|started|became|become|turned|retired|graduated|divorced|married|broke up|split up|died|passed away|outgr[eo]wn?|gr[eo]wn? out|dropped|ditched|lost|joined
      |promoted|transferred|renamed|finished|ended|recovered|cured|back (?:to|on)|done with|sick of|tired of|make (?:it|that)|call me|go by|i'm off)\b`,
    example: "I moved to Leeds.",
    nearMiss: "Book the 9am.",
  },
  {
    name: "a correction",
    pattern: regex`\b(?:actually|in fact|wrong|incorrect|mistaken?|misspoke|typo|correction|correct (?:that|it|my)|outdated|out of date|untrue|i meant?|i lied|turns out
      |scratch that|disregard|ignore|never ?mind|should (?:be|say|read)|mixed up|forgotten|(?:delete|remove|erase|wipe|purge|scrub|clear|drop) (?:that|it|this|my|the))\b|(?<!n't |not |i |always )\bforget\b|\b(?:from|out of|off) your (?:memory|notes|records)\b`,
    example: "That's wrong.",
    nearMiss: "That's right, thanks.",
  },
  {
    name: "a denial",
    pattern: regex`(?:\b(?:not|never|cannot|dont|hate|dislike)|n't)\b(?! (?:sure|know|worry|forget|bad|yet|wait|remember))|^(?:no|nope|nah)\b(?!,? (?:thanks|thank you|problem|worries))|\b(?:have|has) no\b`,
    example: "I don't like Nike.",
    nearMiss: "No problem, don't worry.",
  },
  {
    name: "改变",
    pattern: regex`改|换|变[了成]|搬|戒|不再|再也|以后|今后|往后|从(?:现在|今天?|此)|现在[^，。？]{0,12}了|现在(?:是|住|在|用|穿|喜欢|只|都|更|叫|吃|喝)|我现在(?![想要有能])|如今|已经|以前|原来|之前|新的?(?:地址|号|手机|工作|公司|家|邮箱)
      |辞[职了]|离[职婚]|分手|跳槽|退休|毕业|结婚|去世|卖[了掉]|停[了掉药用]|转[行到去学]|调[到去]|升职|开始|放弃|更新|腻了|[瘦胖]了`,
    example: "咖啡我戒了。",
    nearMiss: "现在几点？",
  },
  {
    name: "否认或更正",
    pattern: regex`(?<!不|没)错|其实|实际上|[更纠]正|应该是|过时|作废|删|[清抹去][掉了除]|别记|从你?的?(?:记忆|脑)|(?<!别|不要)忘[掉记了]|(?<!对|差|要|是|能|可|好|行|会)不(?![错客过好]|用谢|知道)|没(?![事问关错])|别再|讨厌`,
    unless: /^[^，。]{0,30}有没有[^，。]{0,30}$/,
    example: "不对，我住在苏州。",
    nearMiss: "不错，没问题。",
  },
];

/**
 * Whether a user's message has words that change, deny, correct or ask to forget something.
 * It is generous, since its job is to check a model's claim that a record is outdated.
 */
export function changesSomething(message: string): boolean {
  if (anyHolds(CHANGES, lower(plain(message)))) return true;
  const { forget, forgetEverything, retroactive } = memoryRequestsOf(message);
  return forget.length > 0 || forgetEverything || retroactive;
}
