import { anyHolds, lower } from "../volatile/rule.js";
import { NO_ORDER, WITHDRAWN } from "./mood.js";
import { namingPhrases } from "./naming-phrases.js";
import { hasCue } from "./request-features.js";
import { asksToForget, has, isBacked, isRequest, type Phrase, phrasesIn } from "./request-phrases.js";
import { onlyPoints, subjectsIn } from "./subject.js";
import { asksForEverything, plainlyMeansMemory, pointsBack, takesBack } from "./what-to-delete.js";

/** What a user's message asks of the agent's memory. */
export interface MemoryRequests {
  /** This turn is not to be remembered. */
  offRecord: boolean;
  /** Nor is what was said just before it. Never true without `offRecord`. */
  retroactive: boolean;
  /** The bare words that name each thing to forget: "sister". */
  forget: string[];
  /** The words that name what is to stay all the same: "…but keep her birthday". Absent if there are none. */
  except?: string[];
  /** The user asks to have all that is known of them forgotten. This adds nothing to `forget`. */
  forgetEverything: boolean;
  /** The message without its requests to forget. It is the message as given when there are none. */
  rest: string;
}

/** "Oops, sorry" says nothing that could be put off the record, or take an old plan's place. */
const SAYS_SOMETHING = /\S \S{1,30} \S|\p{Script=Han}{5}/u;

const EXCEPTION =
  /^(?:but |and |just )?(?:except|apart from|other than|(?:please |do )?keep|not|don't forget) |^(?:但是?|不过)?(?:除了|.{1,20}(?:留着|留下|保留|除外|别删|不要删))/i;

function without(cut: Set<Phrase>, phrases: Phrase[]): string {
  return phrases
    .filter((phrase) => !cut.has(phrase))
    .map(({ gap, text }) => gap + text)
    .join("")
    .trim()
    .replace(/^(?:(?:and|but|then|also|please|thanks)\b[,.!]? ?){1,3}|(?:\b(?:also|oh|please))?[,;:，；：—–]$/gi, "")
    .trim();
}

/** Finds requests in English or Chinese. A standing wish ("never store my card") is a fact, and none of these. */
export function memoryRequestsOf(message: string): MemoryRequests {
  const found: MemoryRequests = {
    offRecord: false,
    retroactive: false,
    forgetEverything: false,
    forget: [],
    rest: message,
  };
  if (!hasCue(message.normalize("NFKC").toLowerCase())) return found;

  const phrases = phrasesIn(message);
  const around = (at: number): Phrase[] => phrases.slice(Math.max(0, at - 2), at + 3);
  const requests = new Set(phrases.filter((phrase, at) => isRequest(phrase, around(at))));
  const others = phrases.filter((phrase) => !requests.has(phrase) && SAYS_SOMETHING.test(phrase.text));
  const forget = new Set<string>();
  const except: string[] = [];
  const cut = new Set<Phrase>();
  for (const [at, request] of phrases.entries()) {
    if (!requests.has(request)) continue;
    const next = phrases.slice(at + 1, at + 5);
    const isWithdrawn = WITHDRAWN.test(lower(next.map(({ gap, text }) => gap + text).join("")));
    const isOrder = !isWithdrawn && !anyHolds(NO_ORDER, request.marked);
    const hasNewPlan = next.slice(0, 2).some((phrase) => !requests.has(phrase) && has(phrase, "newPlan"));
    const earlier = phrases.slice(Math.max(0, at - 2), at).filter(({ text }) => !EXCEPTION.test(text));
    const names = namingPhrases(request, earlier, next);
    const [naming] = names;
    if (!asksToForget(request) && !takesBack(request, naming)) {
      found.offRecord = true;
      found.retroactive ||= isOrder && pointsBack(request, others.length === 0 && !hasNewPlan);
      continue;
    }
    const exception = [phrases[at - 1], next[0]].find(
      (phrase) => phrase && phrase !== naming && !requests.has(phrase) && EXCEPTION.test(phrase.text),
    );
    const isAlone = others.length <= 2 && others.every((phrase) => phrase === naming || phrase === exception);
    const standsApart =
      /[.!。！]$/.test(request.text) || /^(?:also|btw|另外|顺便|还有)/i.test(phrases[at + 1]?.text ?? "");
    if (
      !plainlyMeansMemory(request, naming, {
        isAlone,
        standsApart,
        hasNewPlan,
        isBacked: isBacked(request, around(at)),
      })
    )
      continue;
    const subjects = names
      .flatMap(({ text, terms }) => subjectsIn(text, terms))
      .filter((subject) => !onlyPoints(subject));
    if (!isOrder) {
      // "Forget this once we're done" deletes nothing, but is not to be stored either.
      found.offRecord ||= subjects.length === 0 && !asksForEverything(request);
      continue;
    }
    for (const phrase of [request, ...names]) cut.add(phrase);
    if (exception) except.push(...subjectsIn(exception.text, exception.terms));
    for (const subject of subjects) forget.add(subject);
    if (subjects.length > 0) continue;
    if (asksForEverything(request)) found.forgetEverything = true;
    else {
      found.offRecord = true;
      found.retroactive ||= pointsBack(request, isAlone);
    }
  }
  if (except.length > 0) found.except = except;
  return { ...found, forget: [...forget], rest: cut.size > 0 ? without(cut, phrases) : message };
}
