/** The words of a list that is separated by white space. `~` stands for a space within a longer word. */
export function wordList(words: string): string[] {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => (word === "~" ? word : word.replaceAll("~", " ")));
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(wordList(words));
}

/** A regular expression's group of alternatives, from such a list. */
export function anyOf(words: string): string {
  return `(?:${wordList(words).join("|")})`;
}

/** English words that are no part of a name or an address, whatever their letter case. */
export const FUNCTION_WORDS: ReadonlySet<string> = wordSet(`
  a about above after again all also always am an and another any anyone anything are as at back be because been before
  being below between both but by can cannot could did do does done down during each either else even ever every everyone
  few for from get got had has have he hello her here hers hey hi him his how however i if in instead into is it its just
  let me might mine more most much must my near need never next no nor not now of off ok okay on once only onto or other
  our out over own per please really same shall she should since so some someone soon sorry still such sure than thank
  thanks that the their them then there these they this those though through till to today together tomorrow tonight too
  under until up upon us very via was we were what when where whether which while who whom whose why with within without
  would yes yesterday yet you your yours monday tuesday wednesday thursday friday saturday sunday january february
  september october november december regards sincerely dear cheers`);
