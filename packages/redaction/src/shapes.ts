import { translate } from "./keys/chinese.js";
import type { KeyRule } from "./keys/rules.js";
import { lookUp } from "./keys/words.js";

/** The commonest Chinese surnames, which cover about nine people in ten. */
export const SURNAME: string =
  "(?:欧阳|司马|上官|诸葛|[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤])";

/** Words that are capitalised for another reason than being a person's name. */
const NOT_NAMES = new Set(
  `the a an this that these those it he she they we you i there here what which who when where why how if as so and but
  or not no yes for with without on in since after before because however therefore also then now please thanks hi hello
  dear each all both one any some my your his her their our its let need check call ask tell send cancel change update
  confirm add remove get find use agent assistant support system human mr mrs ms miss dr prof
  monday tuesday wednesday thursday friday saturday sunday january february march july september october november
  december new san santa los las saint st fort port north south east west united hong kong york international
  air airways university college hospital center centre inn resort plaza inc ltd corp pro plus ultra mini gold silver
  platinum express visa mastercard gift credit`.split(/\s+/),
);
/** Field words that are common surnames or given names as well. */
const ALSO_NAMES = /^(?:price|page|day|max|lon|lat|pan|min|val|pin|key|song|banks?|street|driver|parent|child|bond)$/;

const LATIN_NAME = /^\p{Lu}[\p{L}'’.-]*(?:,? (?:(?:van|von|de|del|der|da|di|la|bin|al) )*\p{Lu}[\p{L}'’.-]*){1,3}$/u;
const CHINESE_NAME = new RegExp(`^${SURNAME}\\p{Script=Han}{1,2}$`, "u");
const ROLE_WORDS =
  /^(?:|me|self|all|any|none|everyone|adults?|child(?:ren)?|infants?|seniors?|user|admin|system|本人|成人|儿童)$/i;

export function canBeName(word: string): boolean {
  const lower = word.toLowerCase();
  return !NOT_NAMES.has(lower) && (lookUp(lower) === undefined || ALSO_NAMES.test(lower));
}

/** Whether a whole text has the form of a full name. Without a lexicon, "Desk Lamp" has it too. */
export function looksLikeName(text: string): boolean {
  if (text.length > 60) return false;
  if (CHINESE_NAME.test(text)) return translate(text).join("") === text;
  return LATIN_NAME.test(text) && text.split(/,? /).every(canBeName);
}

const MAX_CODE_LENGTH = 256;
const AMOUNT = /^[$€£¥￥] ?[\d,.]+$|^[\d,.]+ ?(?:[a-z]{1,6}|%|USD|EUR|GBP|CNY|\p{Script=Han}{1,3})$|^[\d,]+\.\d+$/u;

/** `A-1042`, `ZFAKQY` or `48213`, as opposed to `savings`, `DESC`, `$300`, a date or a sentence. */
export function looksLikeCode(text: string): boolean {
  if (text.length < 4 || text.length > MAX_CODE_LENGTH || /^\d{4}-\d\d-\d\d|[a-z]{2} .* |^\d\d?:\d\d/.test(text))
    return false;
  return /\d/.test(text) ? !AMOUNT.test(text) : /^[A-Z]{6}$/.test(text);
}

/** The placeholder type of a value that is personal because of its key. */
export function typeByKey(rule: KeyRule, value: string | number | boolean): string | undefined {
  if (typeof value === "boolean") return rule.forced ? rule.type : undefined;
  switch (rule.role) {
    case "personal":
    case "likely":
      return value === "" ? undefined : rule.type;
    case "party":
      if (typeof value === "number") return value >= 100 ? "id" : undefined;
      if (ROLE_WORDS.test(value) || /^\d\d?$/.test(value)) return undefined;
      return value.includes("@") ? "email" : /\d/.test(value) ? "id" : "name";
    case "belonging":
      if (typeof value === "number") return value >= 10_000 && Number.isInteger(value) ? "id" : undefined;
      return looksLikeCode(value) ? "id" : undefined;
    default:
      return undefined;
  }
}

/** Written as programmers write names, and free of the digit runs and jumbles that mark an id. */
export function isIdentifier(text: string): boolean {
  return /^[$@_]*[A-Za-z][\w.-]{0,63}$/.test(text) && !/\d{5}|\d[A-Za-z]{1,3}\d+[A-Za-z]|[a-z]_\d{4}/.test(text);
}
