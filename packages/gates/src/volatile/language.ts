// Every pattern is tried on one clause at a time and every gap in it is bounded, so the time is linear in the text.

/** How a language's sentences come apart and go back together. */
export interface Grammar {
  /** Between two clauses that could each stand alone. */
  joint: RegExp;
  /** A sentence that opens with a condition states a standing rule: "If my balance is low, tell me". */
  opensWithCondition: RegExp;
  /** Words that are quoted, supposed or only introduce a statement. They are left out before judging. */
  unstated: RegExp;
  /** The clause's subject, where it is a person. */
  person: RegExp;
  /** A clause that leans on an earlier one for its subject. */
  lacksSubject: RegExp;
  /** What stands between a subject and its verb. */
  space: string;
}

/** Patterns for lower-case text, of which any may match. Several small ones compile far faster than one large one. */
export type Signs = RegExp[];

/** Signs that a clause will stay true, from the strongest to the weakest. */
export interface LastingSigns {
  /** Lasts whatever else the clause says: an allergy, a move, "from now on". */
  permanent: Signs;
  /** Makes all that follows it general: "usually", "prefers". */
  habit: Signs;
  /** A repeating or long-past time, or a general way of speaking. It accounts for any event, weekday or hour beside it. */
  timeless: Signs;
  /** Belongs to a life story or a lasting choice, which is told in the same tenses as a passing event. */
  lifeStory: Signs;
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
  /** One booking, payment or request, or a short-lived thing as the subject. */
  event: Signs;
  /** A tense or aspect that tells of one happening. Life stories use it too, so it counts only with `particular`. */
  episodic: Signs;
  /** A short-lived thing, a sum, a reference, a point in time, or a subject that is not a person. */
  particular: Signs;
}

export interface Language extends Grammar, LastingSigns, PassingSigns {}

/** Alternatives, written with white space between them. An underscore stands for a space. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}

export function shows(text: string, signs: Signs): boolean {
  return signs.some((sign) => sign.test(text));
}
