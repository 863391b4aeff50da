// Brings a statement to clauses in one form, whoever says it and however: "The user's son has given up coffee" and
// "My son doesn't drink coffee any more" are both the owner "son", a denial, and "use coffee".

import { splitStatements, statementKey } from "@memwarden/gates";
import { stem } from "porter2";
import { anyOf } from "../text.js";
import { withoutContractions } from "./gist.js";
import { CHINESE_WORDING } from "./wording/chinese.js";
import { ENGLISH_WORDING } from "./wording/english.js";
import type { Wording } from "./wording/wording.js";

export interface Clause {
  /** "" for the speaker, or else such as "son". */
  owner: string;
  /** In lower case, without its subject, its denial, and words such as "now". */
  text: string;
  isChinese: boolean;
  isDenied: boolean;
  /** The statement announces a change: "now", "no longer", "改成". */
  isChange: boolean;
  /** It puts one thing in the place of another: "instead", "改用". */
  isSwap: boolean;
  /** "I also work at Globex". */
  isAddition: boolean;
  /** The statement as it was given, whose capitals tell a name. */
  source: string;
}

const THE_USER = /\b(?:(?:the|this) (?:user|customer|client|guest|passenger|patient)|^user|^customer)\b/g;

export function clausesOf(source: string): Clause[] {
  // By its grammar, since a Chinese name can stand in an English sentence, and the other way round.
  const isChinese = /\p{sc=Han}/u.test(source) && !/^(?:I|my|the user)\b/i.test(source);
  const wording = isChinese ? CHINESE_WORDING : ENGLISH_WORDING;
  const statement = inFirstPerson(withoutContractions(source.normalize("NFKC").toLowerCase()));
  const marks = {
    isChange: wording.change.test(statement),
    isSwap: wording.swap.test(statement),
    isAddition: wording.addition.test(statement),
  };
  if (wording.takenBack.test(statement)) return [];
  const sentences = splitStatements(statement);
  if (sentences.some((sentence) => wording.unsettled.some((doubt) => doubt.test(sentence)))) return [];
  const parts = sentences.flatMap((sentence) => rewritten(sentence, wording.sentences).split(wording.clauseBreak));
  let lastNamed = "";
  return parts.flatMap((part) => {
    const plain = rewritten(part, wording.clauses);
    const [subject = "", relative] = wording.subject.exec(plain) ?? [];
    const isSpeaker = subject !== "" || plain.startsWith("my ");
    // "She" is whoever was named last. Somebody unknown is known by this statement, and so is nobody in any other.
    const owner = relative ?? (wording.someoneElse.test(plain) ? lastNamed || source : isSpeaker ? "" : lastNamed);
    lastNamed = !relative && wording.stranger.test(plain) ? source : owner;
    const predicate = rewritten(plain.slice(subject.length).replace(/^(?:s?he\b|[他她])/, ""), wording.predicates);
    const denials = predicate.match(wording.denial)?.length ?? 0;
    const text = rewritten(predicate, [[wording.denial, ""]]);
    return text ? { owner, text, isChinese, isDenied: denials % 2 === 1, ...marks, source } : [];
  });
}

function inFirstPerson(text: string): string {
  const direct = text
    .replace(THE_USER, "i")
    .replace(/\bi's\b/g, "my")
    .replace(/(?:该|这位)?(?:用户|客户|顾客)|本人/g, "我");
  if (direct === text) return text;
  // "Her" may be a relative's, if the note names one first.
  const own = /^my\b/.test(direct) ? "their" : anyOf("their", "his", "her");
  return direct
    .replace(new RegExp(`\\b${own}\\b`, "g"), "my")
    .replace(/\bthey\b/g, "i")
    .replace(/\bthem\b/g, "me");
}

function rewritten(text: string, rewrites: Wording["clauses"]): string {
  const tidy = (result: string): string => result.replace(/\s+/g, " ").replace(/^[\s,:]+|[\s,.!;。]+$/g, "");
  return rewrites.reduce((before, [pattern, replacement]) => {
    const after = before.replace(pattern, replacement);
    return after === before ? before : tidy(after);
  }, tidy(text));
}

/** The words that carry meaning, stemmed. Chinese goes by character. */
export function wordsOf(text: string): string[] {
  return statementKey(text.replace(/'s\b|(?<=[a-z])-(?=[a-z])/g, " "))
    .split(" ")
    .filter((word) => !/^(?:an?|the|my|any|some|的|了|)$/.test(word))
    .map((word) => stem(word));
}
