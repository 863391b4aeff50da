/** A set from a list of words separated by white space. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A regular expression's group of alternatives, from a list separated by white space. `~` stands for a space. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|").replaceAll("~", " ")})`;
}
