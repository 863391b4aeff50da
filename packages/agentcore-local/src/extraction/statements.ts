import { cut, sentencesOf } from "../text/sentences.js";
import { CHINESE } from "./chinese.js";
import { ENGLISH } from "./english.js";
import type { Message } from "./types.js";

export const NOTE_MARKER = "[memory_note]";
/** Short enough that a preference, escaped as JSON, always fits in a record. */
const MAX_STATEMENT_LENGTH = 2500;

/** How one language tells what people say of themselves from what they ask. All but the first two test a clause. */
export interface Grammar {
  clauseBreak: RegExp;
  joiner: string;
  /** Greetings and connectives at its start, which are dropped. */
  courtesy: RegExp;
  /** "Remember that": what follows is kept, whatever its form. */
  reminder: RegExp;
  question: RegExp;
  /** "When I travel": it shares the fate of the next clause. */
  condition: RegExp;
  /** "Always answer in French": a request that stands. */
  instruction: RegExp;
  request: RegExp;
  /** It is about the speaker. */
  personal: RegExp;
  /** "I'd like to cancel", "I see": it is about this conversation, unless it is also `lasting`. */
  passing: RegExp;
  lasting: RegExp;
  /** "I avoid it at night": it needs the statement before it. */
  referring: RegExp;
}

export interface Statement {
  text: string;
  source: "user" | "note";
}

/** What the user says of themselves, and every sentence of the assistant's note. Nothing else of the assistant's. */
export function statementsIn(messages: Message[]): Statement[] {
  return messages.flatMap(({ role, text }): Statement[] => {
    const sentences = (part: string): string[] => sentencesOf(part).map((one) => cut(one, MAX_STATEMENT_LENGTH));
    if (role === "USER") return sentences(text).flatMap((one) => saidIn(one).map((text) => ({ text, source: "user" })));
    if (role !== "ASSISTANT") return [];
    const notes = text.split(NOTE_MARKER).slice(1);
    return notes.flatMap(sentences).map((text) => ({ text, source: "note" }));
  });
}

/** The user's message without the sentences that became facts, unless that is all of it. */
export function askedIn(text: string): string {
  const asking = sentencesOf(cut(text, MAX_STATEMENT_LENGTH)).filter((sentence) => saidIn(sentence).length === 0);
  return asking.join(" ") || text.trim();
}

export function isChinese(text: string): boolean {
  const characters = text.match(/\p{sc=Han}/gu)?.length ?? 0;
  return characters > (text.match(/[a-z]+/gi)?.length ?? 0) / 2 && !/^(?:I|my)\b/i.test(text);
}

type ClauseKind = "statement" | "fragment" | "condition" | "other";

function saidIn(sentence: string): string[] {
  const grammar = isChinese(sentence) ? CHINESE : ENGLISH;
  const said: string[][] = [];
  // Fragments join the statement before them, or else wait, with conditions, for the next.
  let open: string[] | undefined;
  let waiting: string[] = [];
  let reminded = false;

  for (const raw of sentence.split(grammar.clauseBreak)) {
    const plain = raw.trim().replace(grammar.courtesy, "");
    const clause = plain.replace(grammar.reminder, "");
    reminded ||= clause !== plain;
    if (!/[\p{L}\p{N}]/u.test(clause)) continue;
    const kind = reminded ? "statement" : kindOf(clause, waiting[0] ?? "", grammar);
    if (open && (kind === "fragment" || (kind === "statement" && grammar.referring.test(clause)))) {
      open.push(raw.trim());
    } else if (kind === "statement") {
      open = [...waiting, reminded ? clause.replace(/[?？]$/, "") : clause];
      said.push(open);
      waiting = [];
    } else if (kind === "other") {
      open = undefined;
      waiting = [];
    } else {
      open = undefined;
      waiting.push(clause);
    }
    reminded = false;
  }
  return said.map((clauses) => clauses.join(grammar.joiner).replace(/[,;，；]$/, ""));
}

function kindOf(clause: string, lead: string, grammar: Grammar): ClauseKind {
  // A question, or a heading.
  if (/[?？:：][!！"”*]{0,2}$/.test(clause) || grammar.question.test(clause)) return "other";
  if (grammar.condition.test(clause)) return "condition";
  if (grammar.instruction.test(clause)) return "statement";
  // A lead such as "Whenever I fly" makes whatever follows it stand.
  if (grammar.instruction.test(lead)) return "statement";
  if (grammar.request.test(clause)) return "other";
  if (grammar.passing.test(clause) && !grammar.lasting.test(clause)) return "other";
  return grammar.personal.test(clause) ? "statement" : "fragment";
}
