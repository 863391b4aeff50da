import type { Language } from "../language.js";
import { LASTING } from "./lasting.js";
import { PASSING } from "./passing.js";
import { parse } from "./topic.js";
import { PERSON } from "./words.js";

/** Words that are quoted, supposed, part of a name, or only introduce a statement. */
const UNSTATED = new RegExp(
  [
    '“[^”]{1,60}”|「[^」]{1,60}」|《[^》]{1,60}》|"[^"]{1,60}"',
    "(?:如果|假如|要是|一旦|每当|万一).{0,60}",
    // The condition of a standing instruction: "余额不足时提醒".
    "^.{0,30}(?:(?<![课小暂临及按准])时|就|[前后])(?=.{0,8}(?:提醒|通知|告知|自动))",
    // A setting in time, not a claim: "心情不好的时候爱听歌".
    "^.{1,20}的时候|^.{1,12}(?<![课小暂临及按准同超限工平])时(?=[不别要请先会就可])",
    "今日头条|后天性|剩[菜饭]|偏头痛",
    `^${PERSON}(?:反[映馈]|被告知|发现)(?!自己)|(?<=^${PERSON})(?:表示|提到|告知|说(?![话的得中英普粤]))`,
  ].join("|"),
  "g",
);

export const CHINESE: Language = {
  joint: /(?:，|,(?!\d))\s?(?:但是?|不过|而且|并且|另外|所以|因为|同时)?|但是|而且|并且/g,
  opensWithCondition:
    /^[^，,]{0,6}(?:如果|假如|要是|一旦|每当|凡是|若|万一|每次|每逢)|^只要|^(?:遇到|碰到|遇上)(?!了)|^[^，,]{1,40}(?:(?<![课小准按暂临同及超])时|的时候|的话)[，,]/,
  lesson:
    /(?<![\w@.])[a-z]{2,20}(?:_[a-z]{2,20}){1,4}`? ?.{0,6}(?:失败|成功|报错|返回|需要)|[后才再就].{0,4}(?:成功|解决|即可)|解决[办方]法|失败.{0,4}(?:因为|原因).{0,8}(?:缺少|格式|参数)/i,
  person: new RegExp(`^${PERSON}(?!的)`),
  lacksSubject:
    /^(?:一直|总是|通常|平时|一般|经常|习惯|[不只更最]?(?:喜欢|爱)|偏好|讨厌|对|每|从不|不[吃喝能]|住在|是)/,
  space: "",
  simplify: (clause) =>
    clause
      .replace(UNSTATED, "")
      .replace(/ |[。！；.!]$/g, "")
      .toLowerCase(),
  parse,
  ...LASTING,
  ...PASSING,
};
