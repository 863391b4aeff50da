import { distance } from "fastest-levenshtein";

const LONGEST_QUOTE = 80;

/** Marks the author's own text in a message. */
export function quote(value: unknown): string {
  const text = String(value);
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\``;
}

/** "a, b and c" */
export function series(parts: readonly string[], conjunction = "and"): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} ${conjunction} ${parts.at(-1)}`;
}

/** The quoted values in a series, the first `most` of them by name. */
export function quoteAll(values: readonly unknown[], conjunction = "and", most: number = Infinity): string {
  const named = values.length > most + 1 ? values.slice(0, most) : values;
  const rest = named === values ? [] : [`${values.length - most} more`];
  return series([...named.map(quote), ...rest], conjunction);
}

function letters(name: string): string {
  return name
    .slice(0, LONGEST_QUOTE)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

/** The candidate that `typed` is probably a slip for. */
export function closest(typed: string, candidates: Iterable<string>, mostEdits?: number): string | undefined {
  const wanted = letters(typed);
  let best: string | undefined;
  let least = (mostEdits ?? Math.max(1, Math.round(wanted.length / 3))) + 1;
  for (const candidate of candidates) {
    const edits = distance(wanted, letters(candidate));
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

export function didYouMean(typed: string, candidates: Iterable<string>): string | undefined {
  const match = closest(typed, candidates);
  return match === undefined ? undefined : `did you mean ${quote(match)}?`;
}
