/**
 * What one language's clauses are judged by. Each pattern is tried on one clause at a time, and every gap in it is
 * bounded, so the time is linear in the text.
 */
export interface Language {
  /** Between two clauses that could each stand alone. */
  joint: RegExp;
  /** A sentence that opens with a condition states a standing rule: "If my balance is low, tell me". */
  opensWithCondition: RegExp;
  /** Words that are quoted, named or supposed rather than stated. They are left out before judging. */
  unstated: RegExp;
  /** The clause's subject, where it is a person. A later clause may lean on it. */
  person: RegExp;
  /** A clause that leans on an earlier one for its subject, which must then be put before it. */
  lacksSubject: RegExp;
  /** What stands between a subject and its verb. */
  space: string;

  /** Lasts whatever else the clause says: an allergy, a move, "from now on". */
  permanent: RegExp;
  /** Limits even a preference to one occasion: "for this trip". */
  oneOccasion: RegExp;
  /** Makes all that follows it general: "usually", "prefers". */
  habit: RegExp;
  /** A repeating time, which accounts for any weekday or hour beside it. */
  recurring: RegExp;
  /** Describes somebody in the simple present. It saves a clause whose neighbour is volatile. */
  describes: RegExp;

  /** A time that is told from the moment of speaking. */
  relativeTime: RegExp;
  /** A count, status or passing state, whose truth lies with a live system or with the moment. */
  state: RegExp;
  /** One booking, payment or request, unless it recurs. */
  event: RegExp;
}

/** Alternatives, written with white space between them. An underscore stands for a space. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}
