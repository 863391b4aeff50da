// What a request deletes. These are rules and not the model's guess, since a wrong deletion can't be undone.
import { holds } from "../volatile/rule.js";
import { CLEARS_A_PREFERENCE } from "./mood.js";
import { isAboutPart } from "./naming-phrases.js";
import { has, type Phrase } from "./request-phrases.js";

/** "Forget that I smoke" and "where I live" name a piece of knowledge, unlike "forget my diet". */
const NAMES_A_FACT =
  /\b(?:that|where|who|when|(?:how m(?:uch|any)|how|which) \w{3,12}|forget) (?:i|we)\b|\bthat my\b|(?:忘[掉记了]|把)我(?![的们])|[这那][件个]?[事茬]|.{2}[这那][条段]/i;

function namesMemory(phrase: Phrase): boolean {
  if (has(phrase, "memory", "known", "remember", "saved")) return true;
  return has(phrase, "save", "record", "know", "keep") && !has(phrase, "forget");
}

/** A "seat" is a thing to book, while a "seat preference" is something to know. */
function namesThing({ terms }: Phrase): boolean {
  return terms.findLast(({ role }) => role === "thing" || role === "datum")?.role === "thing";
}

/** What the rest of its message says of a request. */
export interface Setting {
  /** The message says nothing else. */
  isAlone: boolean;
  /** What follows is a new sentence, or opens with "also". */
  standsApart: boolean;
  hasNewPlan: boolean;
  isBacked: boolean;
}

/** "That thing about my dad, pretend I never said it" names what it takes back, unlike "off the record". */
export function takesBack(request: Phrase, naming: Phrase): boolean {
  if (!has(request, "forget", "pretend") || !has(request, "told") || has(request, "just", "this")) return false;
  if (naming !== request) return has(naming, "about", "matter", "that");
  return (has(request, "forget") && has(request, "x")) || /..的事[情儿]?你?就?当/.test(request.text);
}

/** "Forget X" as often means "never mind X", above all when a new plan follows. */
export function plainlyMeansMemory(
  request: Phrase,
  naming: Phrase,
  { isAlone, standsApart, hasNewPlan, isBacked }: Setting,
): boolean {
  const either = (...roles: string[]): boolean => has(request, ...roles) || has(naming, ...roles);
  if (namesMemory(request) || namesMemory(naming) || holds(CLEARS_A_PREFERENCE, request.marked)) return true;
  if (isBacked && !either("thing")) return true;
  if (hasNewPlan || (namesThing(request) && !either("told"))) return false;
  if (either("told", "pretend") || (either("just", "remark") && has(request, "forget", "I"))) return true;
  if (either("matter", "all") && either("about") && either("my", "I")) return true;
  if (either("matter") && either("about", "I", "my", "me") && (isAlone || !has(request, "forget"))) return true;
  if (!has(request, "forget", "noLonger")) return has(naming, "I", "my") && has(naming, "that", "this");
  if (NAMES_A_FACT.test(naming.text) || (either("please", "want") && either("my", "I", "about"))) return true;
  return isAlone ? either("datum", "kin", "me", "matter", "all") : standsApart && either("datum");
}

/** Whether a request is about the turn before. "That" points there only in a message that says nothing else. */
export function pointsBack(request: Phrase, isAlone: boolean): boolean {
  if (has(request, "just")) return namesMemory(request) || (isAlone && has(request, "told", "forget", "pretend", "I"));
  if (!isAlone || has(request, "this", "after", "earlier", "about", "x", "kin", "datum")) return false;
  return (has(request, "that") && namesMemory(request)) || /said|told|没有?[说讲提]/i.test(request.text);
}

export function asksForEverything(request: Phrase): boolean {
  if (isAboutPart(request)) return false;
  if (has(request, "just", "this", "that", "it", "remark", "earlier") && !has(request, "all")) return false;
  const endsInMe = request.terms.findLast(({ role }) => role !== "light" && role !== "please")?.role === "me";
  return (
    endsInMe ||
    has(request, "memory", "known") ||
    /about me\b/i.test(request.text) ||
    /\bever\b|(?:关于|有关)我|我的|把我忘/i.test(request.text)
  );
}
