import type { View } from "../view.js";
import { anyOf, FUNCTION_WORDS, wordSet } from "../words.js";
import { eachMatch, followedBy, precededBy, type Report, skipper } from "./finder.js";

const PASSWORD = anyOf(String.raw`pass(?:word|wd|phrase|code) pwd \bpw \bpass(?=~?[:=]) 密码 密碼 口令`);
const KEY = anyOf(String.raw`
  secret(?:[~_-]?(?:access[~_-]?)?key)? (?:api|access|private|licen[cs]e|app|auth|signing|encryption|account)[~_-]?key
  token credentials? 密钥 秘钥 密鑰 令牌`);
const CODE = anyOf(String.raw`
  pin(?:~?(?:code|码))? otp cv[vc]2? [2m]fa(?:~code)? 验证码 驗證碼 校验码 动态码 安全码 短信码 取件码 授权码
  (?:verification|security|one[~-]time|auth(?:entication)?|access|login|sms|recovery|backup|door|gate|alarm|digit)[~_-]code
  (?:the|my|your)~code(?=(?:~\w{1,8}){0,3}(?:~is|~was|:)~\d{4,8}\b)`);
const LABEL = new RegExp(`(?:(${PASSWORD})|(${KEY})|${CODE})(?![a-z])`, "gi");
const isWholeWord = precededBy("^|[^a-zA-Z]", "");

const skipQualifier = skipper(
  String.raw`(?: number| (?:for|on|of|to) (?:(?:the|my|our|your|this|that) )?[\w@.-]{1,40}(?: [a-z]{2,12}){0,2}?| (?:i|you|we|they) (?:just )?(?:used?|got|set|received|sent|texted|gave)(?: me)?)(?= is\b| was\b|:)`,
  "i",
);
const skipAssignment = skipper(String.raw`(?:\\?["'*\x60】\]]){0,2}[ \t]{0,3}(?:=>|:=|[:=](?![:=]))\*{0,2}[ \t]{0,8}`);
const skipVerb = skipper(
  String.raw`(?:(?:'s| is| was| will be| should be|(?: has been| was| is)?(?: (?:re)?set| changed| updated)? to)(?: now| still| just)?(?::| -)?\s{1,2}| ?[已就还也]?经?(?:是|为|為|(?:修?改|设置?|重置|换)[成为了]{1,2}):? ?)`,
  "i",
);
const skipSpace = skipper(String.raw` ?(?:- )?`);
const QUOTED = /\\?["'`“「【]([^\n"'`”」】\\\ufffc]{1,200})\\?["'`”」】]/y;
const BARE = /[!#-&(-_a-~\u00c0-\u024f]{1,512}/y;
const PHRASE = /[a-z]{2,15}(?: [a-z]{2,15}){2,23}(?=\r?\n|$)/y;
const DIGITS =
  /(?:\d{3}[ -]\d{3}|\d{4}[ -]\d{4}|\d(?: \d){3,7}|(?:[A-Z]-)?\d{3,10})(?![\w%]|[.:/-]\d| ?[位次个分秒年])/y;
const endsClause = followedBy(String.raw`[.!]?(?:\s*$|\n)|[.,;!]\s|[,。;&]| (?:and|but|if|so)\b`);
const isOwned = precededBy(String.raw`\b(?:my|our|his|her|their|wi-?fi|new|temporary|admin|root) (?:[a-z-]{1,12} )?`);

/** What people say about a password, and what code puts where one would go. */
const NOT_A_SECRET = wordSet(`
  wrong right correct incorrect invalid valid weak strong long short old new same different safe secure insecure unsafe
  fine ok okay good bad great easy hard simple complex blank empty unknown lost gone stolen forgotten broken reset set
  null none nil true false undefined string str text number optional mandatory necessary private secret hidden visible
  not no yes n/a the too very here there below above this that what it mine yours also still now out off due ready
  unique random important temporary current default please your enter must use see click change sent case-sensitive`);
const DESCRIPTION = /^[A-Za-z][a-z]{2,}(?:ed|ing|[ai]ble|ly|ive|less|ful|ous)$/;
const REFERENCE =
  /^(?:[$%<{[(]|\*+$|[xX.•]+$|https?:|\/)[^\d]*$|^https?:|^[A-Za-z_]+(?:\.[A-Za-z_]+)+$|^[A-Za-z_.]+[([]|^[A-Z]+(?:_[A-Z]+)+$/;
const MEASURE = /^(?:\d{1,3}(?:[-+~]\d{0,3})?(?:-?[a-z]{1,10})?|\d{4}-\d\d-\d\d\S*)$/;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function bareValue(text: string, at: number): string {
  const value = matchAt(BARE, text, at)?.[0] ?? "";
  // A closing "!" may well be part of a password, and a following parameter is not.
  return value.replace(/[&;,][a-z_]{2,20}[=:].*$/i, "").replace(/(?<![.,;:?)\]}\\*])[.,;:?)\]}\\]+\*{0,2}$/, "");
}

function isPlausible(value: string): boolean {
  return (
    !NOT_A_SECRET.has(value.toLowerCase().replace(/!$/, "")) && !REFERENCE.test(value) && /[^\W_]|[^ -~]/.test(value)
  );
}

function isUnlikeAWord(value: string): boolean {
  return !MEASURE.test(value) && /\d|[a-z][A-Z]|[@#$%^&*+=_~]|!./.test(value);
}

function reportValue(text: string, label: RegExpExecArray, labelEnd: number, report: Report): void {
  const isPassword = label[1] !== undefined;
  const isCode = !isPassword && label[2] === undefined;
  const from = skipQualifier(text, labelEnd);
  const assigned = skipAssignment(text, from);
  const told = assigned > from ? assigned : skipVerb(text, from);
  const linked = told > from;
  const start = linked ? told : skipSpace(text, from);

  const quoted = matchAt(QUOTED, text, start);
  if (quoted && (linked || start > from)) {
    const value = quoted[1] as string;
    const at = start + quoted[0].indexOf(value, 1);
    const fits = isPassword
      ? linked || isUnlikeAWord(value)
      : value.length >= (isCode ? 3 : 8) && isUnlikeAWord(`${value}`);
    if ((fits || (isCode && /^\d{3}$/.test(value))) && isPlausible(value)) report(at, at + value.length);
    return;
  }
  const digits = isCode ? matchAt(DIGITS, text, start)?.[0] : undefined;
  if (digits) {
    report(start, start + digits.length);
    return;
  }

  const phrase = isPassword && assigned > from ? matchAt(PHRASE, text, start)?.[0] : undefined;
  if (
    phrase?.split(" ").every((word) => !FUNCTION_WORDS.has(word) && !/^(?:must|reset|required|characters)$/.test(word))
  ) {
    report(start, start + phrase.length);
  }

  const value = bareValue(text, start);
  if (!isPassword && (!/\d/.test(value) || (isCode && !linked)) && value.length < 20) return;
  const end = start + value.length;
  if (value.length < (isPassword || isCode ? 4 : 8) || !isPlausible(value)) return;
  if (!linked && (!/\d/.test(value) || /^[_.-]/.test(value) || (start === from && label[0] < "~"))) return;
  const plainPassword =
    isPassword && linked && (assigned > from || isOwned(text, label.index) || label[0] > "~") && endsClause(text, end);
  if (isUnlikeAWord(value) || (plainPassword && !DESCRIPTION.test(value) && !MEASURE.test(value))) report(start, end);
}

const CODE_FIRST =
  /(?<![\w.-])\d{4,8}(?= is (?:your|my|the) (?:[\w-]{1,20} ){0,3}(?:code|otp|pin|passcode)\b|[是为]您?你?的.{0,8}验证码)/gi;

/** Secrets that only their label gives away: "my password is …", `api_key=…`, 验证码是…. */
export function findPasswords({ text, longestNumber }: View, report: Report): void {
  if (text.length < 6) return;
  eachMatch(LABEL, text, (label, end) => {
    const first = label[0].charAt(0);
    const startsWord = first < "a" || first > "z" || label[0].length > 5 || isWholeWord(text, label.index);
    if (startsWord) reportValue(text, label, end, report);
  });
  if (longestNumber >= 4) eachMatch(CODE_FIRST, text, ({ index }, end) => report(index, end));
}
