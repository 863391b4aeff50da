import type { Language } from "../language.js";
import { LASTING } from "./lasting.js";
import { PASSING } from "./passing.js";
import { PERSON } from "./words.js";

const UNSTATED = [
  '“[^”]{1,60}”|「[^」]{1,60}」|《[^》]{1,60}》|"[^"]{1,60}"',
  "(?:如果|假如|要是|一旦|每当|万一).{0,60}",
  // The condition of a standing instruction: "余额不足时提醒".
  "^.{0,30}(?:(?<![课小暂临及按准])时|就|[前后])(?=.{0,8}(?:提醒|通知|告知|自动))",
  // A setting in time, not a claim: "心情不好的时候爱听歌".
  "^.{1,20}的时候",
  "今日头条|后天性|剩[菜饭]|偏头痛",
];

export const CHINESE: Language = {
  joint: /(?:，|,(?!\d))\s?(?:但是?|不过|而且|并且|另外|所以|因为|同时)?|但是|而且|并且/g,
  opensWithCondition:
    /^[^，,]{0,6}(?:如果|假如|要是|一旦|每当|凡是|若|万一|每次|每逢)|^只要|^[^，,]{1,40}(?:(?<![课小准按暂临同及超])时|的时候|的话)[，,]/,
  unstated: new RegExp(UNSTATED.join("|"), "g"),
  person: new RegExp(`^${PERSON}(?!的)`),
  lacksSubject:
    /^(?:一直|总是|通常|平时|一般|经常|习惯|[不只更最]?(?:喜欢|爱)|偏好|讨厌|对|每|从不|不[吃喝能]|住在|是)/,
  space: "",
  ...LASTING,
  ...PASSING,
};
