// Where a message names what is to be forgotten, when the request itself doesn't.
import { has, LONGEST_REQUEST, type Phrase } from "./request-phrases.js";
import { subjectsIn } from "./subject.js";

/** A phrase that names something and says nothing of it: "about my ex,", "my old address:", 我离婚那件事，. */
const TOPIC = /^(?:about |my (?:x )*(?:datum|kin)$)/;
const CHINESE_TOPIC = /(?:的|[那这][件个])事[情儿]?[，：]$/;
const HEADING = /(?:things?|memory|memories) to \w+: ?$|[要需]删除的(?:记忆|信息)：$/i;

function namesSomething({ text, terms }: Phrase): boolean {
  return subjectsIn(text.slice(0, LONGEST_REQUEST), terms).length > 0;
}

function shapeOf({ terms }: Phrase): string {
  return terms.flatMap(({ role }) => (role === "light" ? [] : role)).join(" ");
}

function isTopic(phrase: Phrase): boolean {
  return !/[.!。！]$/.test(phrase.text) && (TOPIC.test(shapeOf(phrase)) || CHINESE_TOPIC.test(phrase.text));
}

/** "Delete from memory" and "all that you know about her" leave the rest of the memory alone, unlike "wipe your memory". */
export function isAboutPart(request: Phrase): boolean {
  if (has(request, "me") || /把我从/.test(request.text)) return false;
  if (has(request, "away") && has(request, "others", "it", "that")) return true;
  if (has(request, "about")) return has(request, "others") || !has(request, "I", "my");
  return has(request, "from") && !has(request, "all", "matter");
}

/** "I said I smoke. Delete that." */
function namedBefore(request: Phrase, earlier: Phrase[]): Phrase | undefined {
  // "Remove her" is as often about a booking, and "remove them" about a dish.
  const meansOthers = has(request, "others") || (has(request, "remove") && /\bthem\b/i.test(request.text));
  if (meansOthers && !has(request, "forget", "memory", "known")) return undefined;
  // "That last part" is a place in the conversation, whatever the sentence before names.
  if (has(request, "just")) return undefined;
  // "That story about my brother? Never happened. Wipe it."
  const before = earlier.findLast(namesSomething);
  if (!before || has(before, "thing", "forget") || before.text.length > LONGEST_REQUEST) return undefined;
  const isWhole = has(request, "memory", "known") && !isAboutPart(request) && !isTopic(before);
  if ((isWhole || has(request, "me")) && !has(request, "that", "it", "this")) return undefined;
  return has(before, "told", "known", "remember", "about", "matter", "datum", "kin", "that", "this", "my", "unease")
    ? before
    : undefined;
}

/** "Remove from memory: my address, my salary." */
function namedAfter(request: Phrase, later: Phrase[]): Phrase[] {
  const pointsAhead = /[:：] ?$/.test(request.text) && (has(request, "from", "this") || HEADING.test(request.text));
  if (!pointsAhead || has(request, "just", "me", "all")) return [];
  const goesOn = (phrase: Phrase, at: number): boolean =>
    at === 0 || (/[,，] ?$/.test(later[at - 1]?.text ?? "") && TOPIC.test(shapeOf(phrase)));
  const end = later.findIndex((phrase, at) => !goesOn(phrase, at) || phrase.text.length > LONGEST_REQUEST);
  return later.slice(0, end < 0 ? undefined : end).filter(namesSomething);
}

/** The request itself, unless it names nothing and its neighbours do. */
export function namingPhrases(request: Phrase, earlier: Phrase[], later: Phrase[]): [Phrase, ...Phrase[]] {
  if (subjectsIn(request.text, request.terms).length > 0) return [request];
  const [first = namedBefore(request, earlier) ?? request, ...others] = namedAfter(request, later);
  return [first, ...others];
}
