import type { View } from "../view.js";
import { anyOf } from "../words.js";
import { digitsOf, eachMatch, type Report } from "./finder.js";
import { LINK } from "./labels.js";

const HOLDER = anyOf(`
  account acct customer member(?:ship)? patient policy employee student subscriber insurance loyalty frequent[~_-]?flyer
  medical~record`);
const LABEL = anyOf(String.raw`
  ${HOLDER}[~_-]?(?=number|num\b|no\b|id\b|[#:]) account(?=~\d{6}) mrn sort~code routing bsb 账[号户] 帳號 会员卡?号 学号 工号 病历号 保单号`);
const LABELLED = new RegExp(
  String.raw`(?<![a-z])${LABEL}${LINK}([a-z]{0,5}-?\d[a-z\d]{0,19}(?:[ -]\d{2,8}){0,4})(?![\w@]|[.:/]\d)`,
  "gi",
);
const PREFIXED =
  /(?<![\w-])(?:[a-z]{1,12}_)?(?:card|paypal|wallet|account|acct|customer|cust|member|user|patient)[_-]\d{5,19}\b/gi;

/** Shorter numbers that a label or a prefix ties to one person: "member no. 4471902", `customer_881204`. */
export function findAccounts({ text, longestNumber }: View, report: Report): void {
  if (longestNumber < 5) return;
  eachMatch(LABELLED, text, ({ 1: id = "" }, end) => {
    if (digitsOf(id).length >= 5 && !/^\d{4}-\d\d-\d\d$/.test(id)) report(end - id.length, end);
  });
  eachMatch(PREFIXED, text, ({ index }, end) => report(index, end));
}
