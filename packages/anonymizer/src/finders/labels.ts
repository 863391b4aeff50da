import { indexLabels, letterOf, mention } from "../label-index.js";
import type { View } from "../view.js";
import { anyOf, wordList } from "../words.js";
import { matchAt, precededBy, type Test, type Visit } from "./finder.js";

/** A label starts a word, or a part of one in camel case. */
function startsWord(text: string, at: number): boolean {
  if (at === 0 || !letterOf(text.charCodeAt(at)) || !letterOf(text.charCodeAt(at - 1))) return true;
  return text.charCodeAt(at) < 97 && text.charCodeAt(at - 1) >= 97;
}

/** So long a label counts inside a word too: PGPASSWORD. */
const UNMISTAKABLE = 8;

export type LabelSearch = (view: View, visit: Visit) => void;

/** A search for any of the labels, in any letter case, followed by `rest`. The label is the match's first group. */
export function labelled(labels: readonly string[], rest = ""): LabelSearch {
  const list = indexLabels(labels);
  const pattern = new RegExp(`(${labels.join("|")})(?!(?<=[a-z])[a-z])${rest}`, "iy");
  return ({ text, mentions, labels: places }, visit) => {
    if (!(mentions & list)) return;
    for (let place = 0; place < places.length; place += 2) {
      if (!((places[place + 1] as number) & list)) continue;
      const at = places[place] as number;
      const match = matchAt(pattern, text, at);
      if (match && (startsWord(text, at) || (match[1] as string).length >= UNMISTAKABLE))
        visit(match, pattern.lastIndex);
    }
  };
}

/** What stands between a label and its value, in prose, forms, Markdown and JSON: ` number is `, `":"`, `号码是`. */
export const LINK: string = String.raw`(?:[\s_-]?(?:number|num|no|nr|id|号码|号)\b\.?|号码?)?(?:[\s:=#*"'\x60“「【(),\\>|-]|\b(?:is|was|are|it's)\b|'s\b|就?是|为|為){0,10}`;

const REFERENCE = `
  order invoice tracking ticket reference ref booking reservation confirmation transaction txn receipt shipment parcel
  serial sku isbn ean upc imei part item model product case build version batch lot job run request trace timestamp po`;
const REFERENCE_ZH =
  "订单 訂單 单号 單號 运单 快递 物流 流水 交易 编号 編號 序列 发票 工单 批次 型号 货号 条码 票号 时间戳";
const MENTIONS_REFERENCE = mention(wordList(`${REFERENCE} ${REFERENCE_ZH}`));
const followsReference = precededBy(
  `(?:(?<![a-z])${anyOf(REFERENCE)}(?: code)?|${anyOf(REFERENCE_ZH)})${LINK}(?<!, ?)`,
);

/** The number that starts here is labelled as a business reference, whatever else it looks like. */
export function isReference({ text, mentions }: View, at: number): boolean {
  return (mentions & MENTIONS_REFERENCE) !== 0 && followsReference(text, at);
}

/** The number that starts here is the tail of a decimal, or of an identifier such as `web-20260415-07`. */
export const isTail: Test = precededBy(String.raw`(?<![\d.])\d{1,9}\.|[a-z\d]{2}[_-]`);
