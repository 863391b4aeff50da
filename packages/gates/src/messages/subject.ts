import { regex } from "../volatile/rule.js";
import type { Term } from "./request-features.js";
import { CUE_WORDS, FRAME_WORDS } from "./request-words.js";

/** Inside a name these are ordinary words ("my criminal record", "wanting to quit"). Cutting them would delete more. */
const ALSO_NAMING = new Set(["record", "private", "stop", "put"]);

const CLOSES_OBJECT = /(?:的事|[这那][件个]?事|[这那][条段])(?![业故务件实和、路])/;
const KEEPS = new Set(["remember", "save", "keep"]);
const OPENS_OBJECT = new Set(["my", "about", "what"]);
/** "That thing about my dad needs to be deleted." */
const NAMES_FIRST = new Set([...OPENS_OBJECT, "that", "matter", "told", "known", "datum", "kin"]);
const BETWEEN = /,? and (?:about )?my |,? and about |,? and what i (?:said|told you) about (?:my )?|, my |和我的?|、/i;
/** With 都, a bare 和 between short names lists them. Otherwise it may be "with". */
const BETWEEN_ALL = /和我的?|、|(?<=^.{1,3})和(?=.{1,3}$)/;

const TRIMMINGS =
  /^我的?|的$|^(?:who|where|how) (?:my|i) |^(?:which|how much|how many) (?:i )?| i (?:use|have|pay|own|go to)$/gi;
/** It stands for someone named earlier, and is in records about anybody. */
const PRONOUN = /^(?:her|him|[他她]们?)?$/i;
/** These point at something and don't name it: "the last two things" is not about a user's two children. */
const POINTER = regex`^(?:(?:first|second|third|last|latest|ones?|two|three|four|five|few|couple|of|other|rest|else|same|wrong|old|new|so far|again|clean|today|tonight|tomorrow|morning|afternoon|evening|night|week|month|\d) ?
  |其[他它余]|别的?|剩下|最[后近]|[今明][天晚早]|[早晚]上|[上下]午|第?[一二两三四五几][条句件个点]?|错误?|[旧新]){0,4}$`;

let segmenter: Intl.Segmenter | undefined;

function isFrame({ role }: Term): boolean {
  return role in CUE_WORDS || role in FRAME_WORDS || role === "unease";
}

function isNaming(term: Term, before: Term | undefined, text: string): boolean {
  if (!isFrame(term)) return term.words !== "吗";
  if (before?.role === "about" && /^[A-Z][a-z]/.test(text.slice(term.start, term.end))) return true;
  return ALSO_NAMING.has(term.role) && before !== undefined && (!isFrame(before) || /^(?:my|to)$/.test(before.words));
}

function isVerb({ role }: Term, next: Term | undefined): boolean {
  return role === "forget" || role === "erase" || (role === "stop" && KEEPS.has(next?.role ?? ""));
}

/** The whole word at a place, since one that names something may hold a character of the frame: 成都, 请假. */
function wordAt(text: string, at: number): { start: number; end: number } {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const { index = at, segment = "" } = segmenter.segment(text).containing(at) ?? {};
  return { start: index, end: index + segment.length };
}

/** A Chinese object opens with 把 and closes with 的事 or 那条. What stands outside it is a remark: 炒股的事太丢人了. */
function withinObject(naming: Term[], terms: Term[], text: string): Term[] {
  const opens = terms.find(({ words }) => words === "把")?.start ?? 0;
  const inside = naming.filter(({ start }) => start >= opens);
  const from = inside[0]?.end ?? 0;
  // Of two objects, one may be what is to stay.
  const [object = "", ...after] = text.slice(from).split(CLOSES_OBJECT);
  if (after.length !== 1 || namesWhoErases(terms, naming)) return inside.length > 0 ? inside : naming;
  return inside.filter(({ start }) => start < from + object.length);
}

/** In 我过敏的事客服删了, cutting off 客服 would turn a report into an order. */
function namesWhoErases(terms: Term[], naming: Term[]): boolean {
  const verb = terms.findIndex(({ role }) => role === "forget" || role === "erase" || role === "remove");
  const before = terms.slice(0, Math.max(0, verb)).findLast(({ role }) => role !== "light" && role !== "all");
  return before !== undefined && naming.includes(before);
}

export function onlyPoints(subject: string): boolean {
  return POINTER.test(subject.toLowerCase());
}

/** The bare words that name what is to be forgotten: "the stuff about my sister and my ex" gives "sister" and "ex". */
export function subjectsIn(text: string, terms: Term[]): string[] {
  const all = terms.filter((term, at) => isNaming(term, terms[at - 1], text));
  // What stands before an English verb that has an object is manners: "is it possible for you to forget my age".
  const verb = terms.find((term, at) => isVerb(term, terms[at + 1]) && term.words < "~");
  const source = terms.find(({ role, start }) => role === "from" && verb && start > verb.start)?.start ?? Infinity;
  const objects =
    verb && terms.some(({ role, start }) => start > verb.start && start < source && OPENS_OBJECT.has(role));
  const isNamedFirst = verb && !objects && terms.some(({ role, start }) => start < verb.start && NAMES_FIRST.has(role));
  const naming = withinObject(verb && !isNamedFirst ? all.filter(({ start }) => start > verb.start) : all, terms, text);
  const [first, last] = [naming[0], naming.at(-1)];
  if (!first || !last) return [];
  return text
    .slice(wordAt(text, first.start).start, wordAt(text, last.end - 1).end)
    .split(/都/.test(text) ? BETWEEN_ALL : BETWEEN)
    .map((subject) => subject.replace(TRIMMINGS, ""))
    .filter((subject) => !PRONOUN.test(subject));
}
