import { eachMatch, type Report, reportMatches } from "../finders/finder.js";
import type { View } from "../view.js";
import { anyOf, FUNCTION_WORDS, wordSet } from "../words.js";

const MENTION =
  /@(?<![\w.@/-]@)(?:([A-Za-z_](?:\w|[.-](?=\w)){1,39}(?:(?<=[_-])[\u3400-\u9fff]{1,8})?)(?![\w(/@]|[.-]\w)|([\u3400-\u9fff][\u3400-\u9fff\w-]{1,19})(?=[\s:,。!?)@]|$))/g;
/** What follows an "@" in code, or addresses a whole room. */
const NOT_A_PERSON = wordSet(`
  all here channel everyone team param params returns return throws type typedef example see link deprecated default
  override test import media keyframes supports apply property staticmethod classmethod dataclass latest next component
  injectable autowired bean echo todo author since 所有人 全体成员 大家`);

const SERVICE = anyOf(String.raw`
  user[~_-]?(?:name|id) screen[~_-]?name nick[~_-]?name handle login gamertag (?:customer|member|account|apple)[~_-]?id
  wechat weixin whatsapp instagram insta ig twitter tiktok snap(?:chat)? telegram discord skype facebook fb github linkedin
  venmo psn steam line~id vx wx qq`);
const SERVICE_ZH = anyOf(
  "微信 薇信 威信 V信 加[vV微] 扣扣 企鹅号 微博 抖音 快手 小红书 钉钉 支付宝 用户名 账号 帐号 帳號",
);
const LABELLED = new RegExp(
  String.raw`(?:(?<![a-z])${SERVICE}(?![a-z])|${SERVICE_ZH})((?: ?(?:id|handle|name|account|number|号码?))?(?:[ :="'*\x60]|\bis\b|'s\b|就?是|为|叫|搜索?){0,8})([a-z\d_](?:\w|[.#-](?=\w)){2,39})(?![\w@(])`,
  "gi",
);
const OTHER_MENTION = /(?:\bu\/([\w-]{3,20})|\bwxid_\w{6,30})/g;
const SPELT_OUT = /\b[A-Z](?:-[A-Z]){3,24}\b/g;
const NAMED_ZH =
  /(?:昵称|暱稱|网名|網名|笔名|艺名|花名|外号|绰号|小名|用户名|微信名|微博名?|抖音名|ID)(?:叫做?|是|为|:) ?["“「]?([\u3400-\u9fff][\u3400-\u9fff\w-]{1,15})/g;

function isHandle(value: string, link: string, label: string): boolean {
  if (/^\d+$/.test(value)) return value.length >= 5;
  if (/^[\d.-]+$/.test(value) || FUNCTION_WORDS.has(value.toLowerCase())) return false;
  if (/[\d_#]|[a-z]\.[a-z]/.test(value)) return true;
  // A plain word needs more than a space after the label: "username is invalid", "Instagram stories".
  const describes =
    /(?:ed|ing|ble|ly)$|^(?:invalid|incorrect|wrong|taken|string|null|true|false|unknown|free|great|empty|slow|fine|good|broken)$/i;
  return (
    !describes.test(value) &&
    (label > "~" || /[:=是号]/.test(link) || (/is|'s/.test(link) && /name|handle|id/i.test(label + link)))
  );
}

/** User names and social handles, told by an "@" or by a label. */
export function findHandles({ text, hasHan }: View, report: Report): void {
  if (text.includes("@")) {
    eachMatch(MENTION, text, (match, end) => {
      if (!NOT_A_PERSON.has((match[1] ?? match[2] ?? "").toLowerCase())) report(match.index, end);
    });
  }
  if (text.length < 6) return;
  eachMatch(LABELLED, text, ({ 0: whole, 1: link = "", 2: value = "", index }, end) => {
    const label = whole.slice(0, whole.length - link.length - value.length);
    if (value.startsWith("_") && link === "") return;
    if (isHandle(value, link, label)) report(end - value.length, end);
    else LABELLED.lastIndex = index + label.length;
  });
  if (text.includes("u/") || text.includes("wxid_")) reportMatches(OTHER_MENTION, text, report);
  reportMatches(SPELT_OUT, text, report);
  if (!hasHan) return;
  eachMatch(NAMED_ZH, text, ({ 1: name = "" }, end) => {
    if (!/什么|多少|哪|啥|不是|一个/.test(name)) report(end - name.length, end);
  });
}
