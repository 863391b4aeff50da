import { splitStatements } from "./sentences.js";

const SIGNS =
  /\b(?:today|tomorrow|yesterday|tonight|next week|\d+ \w+ (?:left|remaining)|balance is)\b|今天|明天|昨天|下周|还剩|余额/i;

export function isVolatile(statement: string): boolean {
  return SIGNS.test(statement);
}

export function dropVolatile(text: string): { kept: string; dropped: string[] } {
  const sentences = splitStatements(text);
  return {
    kept: sentences.filter((sentence) => !isVolatile(sentence)).join(" "),
    dropped: sentences.filter(isVolatile),
  };
}
