import { CHINESE } from "./chinese/language.js";
import { ENGLISH } from "./english/language.js";
import { judgeClause, type Verdict } from "./judge.js";
import { type Language, shows } from "./language.js";
import { sentencesOf } from "./sentences.js";

export interface Sifted {
  /** The text without its volatile parts. It is the text as given when nothing was dropped. */
  kept: string;
  dropped: string[];
}

interface Clause {
  /** What joins it to the clause before. */
  joint: string;
  text: string;
}

const CLOSING = /[.!?;。！？；]$/;

/** A Chinese name in an English sentence doesn't make it Chinese, nor the reverse. */
function languageOf(sentence: string): Language {
  const han = sentence.match(/\p{Script=Han}/gu)?.length ?? 0;
  return han > 0 && han >= (sentence.match(/[a-z]+/gi)?.length ?? 0) ? CHINESE : ENGLISH;
}

function clausesOf(sentence: string, language: Language): Clause[] {
  const clauses: Clause[] = [];
  let joint = "";
  let start = 0;
  for (const match of sentence.matchAll(language.joint)) {
    clauses.push({ joint, text: sentence.slice(start, match.index) });
    joint = match[0];
    start = match.index + joint.length;
  }
  return [...clauses, { joint, text: sentence.slice(start) }];
}

/** Each clause's verdict. A doubtful one stays where it may explain a fact: "a storm hit, so she avoids ferries". */
function settle(clauses: Clause[], language: Language): Verdict[] {
  const verdicts = clauses.map(({ text }) => judgeClause(text, language));
  const opensWithUser = verdicts[0] === "unclear" && language.person.test(clauses[0]?.text ?? "");
  const doubt = opensWithUser || verdicts.includes("lasting") ? "unclear" : "volatile";
  return verdicts.map((verdict) => (verdict === "doubtful" ? doubt : verdict));
}

/** Whether each clause goes. One that is unclear shares the fate of the clause before it, or at first of the next. */
function fatesOf(clauses: Clause[], language: Language): boolean[] {
  const verdicts = settle(clauses, language);
  let goes = verdicts.find((verdict) => verdict !== "unclear") === "volatile";
  return verdicts.map((verdict) => {
    if (verdict !== "unclear") goes = verdict === "volatile";
    return goes;
  });
}

/** The clauses that stay, as a sentence. If the first went, its subject passes to a clause that leant on it. */
function rejoin(clauses: Clause[], staying: Clause[], language: Language): string {
  const text = staying.map(({ joint, text }, at) => (at === 0 ? text : joint + text)).join("");
  const closing = CLOSING.test(text) ? "" : (CLOSING.exec(clauses.at(-1)?.text ?? "")?.[0] ?? "");
  if (staying[0] === clauses[0]) return text + closing;
  const subject = language.lacksSubject.test(text) && language.person.exec(clauses[0]?.text ?? "")?.[0];
  return (subject ? subject + language.space + text : text.charAt(0).toUpperCase() + text.slice(1)) + closing;
}

function statesRule(sentence: string, language: Language): boolean {
  if (!language.opensWithCondition.test(sentence) && !language.lesson.test(sentence)) return false;
  return !clausesOf(sentence, language).some(({ text }) => shows(language.simplify(text), language.relativeTime));
}

function siftSentence(sentence: string): Sifted {
  const plain = sentence.replace(/\s+/g, " ").replaceAll("’", "'");
  const language = languageOf(plain);
  if (statesRule(plain, language)) return { kept: sentence, dropped: [] };
  const clauses = clausesOf(plain, language);
  const fates = fatesOf(clauses, language);
  const staying = clauses.filter((_, at) => !fates[at]);
  if (staying.length === clauses.length) return { kept: sentence, dropped: [] };
  if (staying.length === 0) return { kept: "", dropped: [sentence] };
  return {
    kept: rejoin(clauses, staying, language),
    dropped: clauses.filter((_, at) => fates[at]).map(({ text }) => text),
  };
}

/** Removes what will soon be false from a note, and keeps the lasting clauses of a sentence that holds both kinds. */
export function dropVolatile(text: string): Sifted {
  const dropped: string[] = [];
  let kept = "";
  for (const { gap, sentence } of sentencesOf(text)) {
    const sifted = siftSentence(sentence);
    if (sifted.kept) kept += (kept && gap) + sifted.kept;
    for (const part of sifted.dropped) dropped.push(part);
  }
  return { kept: dropped.length > 0 ? kept.replace(/[;；]$/, "") : text, dropped };
}

/**
 * Whether a statement will soon be false: a balance, count, status, countdown, one-off booking or relative date.
 * One that also holds a lasting fact is not volatile; `dropVolatile` takes it apart.
 */
export function isVolatile(statement: string): boolean {
  const { kept, dropped } = dropVolatile(statement);
  return dropped.length > 0 && kept === "";
}
