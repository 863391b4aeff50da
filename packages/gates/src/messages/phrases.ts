import { matchesOf, regex } from "../volatile/rule.js";

/** "…my sister, my dog and my divorce." */
const LIST_GOES_ON = /(?: my [\w']{1,20}(?: [\w']{1,20})?,?){0,5} and my [\w']{1,20}(?: [\w']{1,20})?[.!?]?$/;
const BREAK = new RegExp(
  regex`(?<!from now on|in future|in the future|going forward|以后|今后|往后)[,，](?!\d{3}|${LIST_GOES_ON}) ?|[;；：—–(（…] ?|: | - |(?<=[一-鿿]) (?=[一-鿿])
    | (?=(?:and|but|so|then) (?:then |just |also |please )?(?:book|cancel|send|show|tell|find|order|use|give|help|do not|don'?t|never|delete|remember|save|keep|i|my(?! [\w']{1,20}(?: [\w']{1,20})?[.!]?$)|please)\b)
    |(?<!\bi .{1,40}) (?=and forget\b)|[吧了](?=对了|顺便|另外)| (?=(?:and )?btw\b|because\b|except\b|apart from\b|but not\b)`,
  "gi",
);

/** A sentence cut at its pauses. Each phrase keeps the punctuation after it, so they join up to the sentence again. */
export function phrasesOf(sentence: string): string[] {
  const starts = [0, ...matchesOf(BREAK, sentence).map((match) => match.index + match[0].length)];
  return starts.map((start, at) => sentence.slice(start, starts[at + 1])).filter(Boolean);
}
