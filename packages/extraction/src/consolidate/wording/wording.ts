// The many ways to say one thing, each rewritten to one. The verbs that come out are "like", "use", "have", "want" and
// "be", and 喜欢, 用, 有, 要, 是 and 过敏. Patterns meet lower-case text with no contractions, and apply in order.

export type Rewrite = [pattern: RegExp, replacement: string];

export interface Wording {
  change: RegExp;
  /** A change that puts one thing in the place of another. */
  swap: RegExp;
  addition: RegExp;
  /** A sentence that says nothing for certain. */
  unsettled: RegExp[];
  /** An ending that disowns all that came before it. */
  takenBack: RegExp;
  sentences: Rewrite[];
  clauseBreak: RegExp;
  clauses: Rewrite[];
  /** Captures the relative, unless the subject is the speaker. */
  subject: RegExp;
  someoneElse: RegExp;
  /** A clause that may be about someone else, so that the next one can't be taken for the speaker's. */
  stranger: RegExp;
  predicates: Rewrite[];
  denial: RegExp;
}
