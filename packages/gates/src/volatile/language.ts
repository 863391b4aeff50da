// Every pattern is tried on one clause at a time and every gap in it is bounded, so the time is linear in the text.

/** How a language's sentences come apart and go back together. */
export interface Grammar {
  /** Between two clauses that could each stand alone. */
  joint: RegExp;
  /** A sentence that opens with a condition states a standing rule: "If my balance is low, tell me". */
  opensWithCondition: RegExp;
  /** A sentence that tells how a fault was overcome. It is experience, however much it sounds like news. */
  lesson: RegExp;
  /** The clause's subject, where it is a person. */
  person: RegExp;
  /** A clause that leans on an earlier one for its subject. */
  lacksSubject: RegExp;
  /** What stands between a subject and its verb. */
  space: string;
  /** The clause as the signs read it: in lower case, and without the words that are quoted or only supposed. */
  simplify(clause: string): string;
  /** What a simplified clause is about. */
  parse(clause: string): Parsed;
}

export interface Parsed {
  /**
   * - `life`: the user, their people, home or work. It is also the answer when the subject can't be told.
   * - `thing`: a possession or a kind of thing, of which both news and lasting facts are told.
   * - `scene`: one particular thing that is not the user's, such as a road or a shop.
   * - `dealing`: one particular thing that is soon over, such as an order or a flight.
   */
  topic: "life" | "thing" | "scene" | "dealing";
  /** What is said of the topic. */
  comment: string;
}

/** Patterns for a simplified clause, of which any may match. */
export type Signs = RegExp[];

/** Signs that a clause will stay true, from the strongest to the weakest. */
export interface LastingSigns {
  /** Lasts whatever else the clause says: an allergy, a move, "from now on". */
  permanent: Signs;
  /** Makes all that follows it general: "usually", "prefers". */
  habit: Signs;
  /** A repeating or long-past time, or a rule. It accounts for any event, weekday or hour beside it. */
  timeless: Signs;
  /** Belongs to a life story, a long undertaking or a lasting choice, which share their tenses with passing events. */
  lifeStory: Signs;
  /** Says what a thing is, has or needs, rather than how it is doing. */
  defines: Signs;
  /** Describes somebody in the simple present. It saves a clause whose neighbour is volatile. */
  describes: Signs;
}

/** Signs that a clause will soon be false, from the strongest to the weakest. */
export interface PassingSigns {
  /** Limits even a preference to one occasion: "for this trip". */
  oneOccasion: Signs;
  /** A time that is told from the moment of speaking. */
  relativeTime: Signs;
  /** A count, status or passing state, whose truth lies with a live system or with the moment. */
  state: Signs;
  /** One booking, payment or request, or a plan for one date. */
  event: Signs;
  /** A state that things pass through: locked, late, empty. */
  condition: Signs;
  /** A tense or aspect that tells of one happening. Life stories use it too, so a person needs one of the next three. */
  episodic: Signs;
  /** One short-lived thing, anywhere in the clause. */
  shortLived: Signs;
  /** A point in time, a sum, an amount or a reference. */
  anchor: Signs;
  /** A small act or brief doing, which says nothing of the life around it. */
  errand: Signs;
}

export interface Language extends Grammar, LastingSigns, PassingSigns {}

/** The entries of a list that is written with white space between them. An underscore stands for a space. */
export function entriesOf(list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .map((entry) => entry.replaceAll("_", " "));
}

/** A pattern for any entry of such a list. */
export function anyOf(list: string): string {
  return `(?:${entriesOf(list).join("|")})`;
}

const LONG_TEXT = " ".repeat(1000);
const compiled = new WeakSet<RegExp>();

/**
 * V8 first builds bytecode for a pattern, which for these takes far longer than the machine code that
 * follows. A long text makes it skip that step.
 */
export function ready(sign: RegExp): RegExp {
  if (!compiled.has(sign)) {
    LONG_TEXT.search(sign);
    compiled.add(sign);
  }
  return sign;
}

export function shows(text: string, signs: Signs): boolean {
  return signs.some((sign) => ready(sign).test(text));
}
