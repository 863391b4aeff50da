export interface Placeholders {
  /** `[EMAIL_1]`: the same for the same type and value, and the next number for a new value. */
  for(type: string, value: string): string;
}

// Too few digits fit in a label or a number for a real value to pass as a placeholder.
const LABEL = String.raw`[A-Z]{1,24}\d{0,2}(?:_[A-Z]{1,24}\d{0,2}){0,5}`;
const WHOLE_LABEL = new RegExp(`^${LABEL}$`);
export const PLACEHOLDER: RegExp = new RegExp(String.raw`\[${LABEL}_\d{1,6}\]`, "g");

const MAX_CACHED_TYPES = 1000;
const openings = new Map<string, string>();

/** A placeholder up to its number. Types that differ only in spelling share one, and so share its numbers. */
function openingOf(type: string): string {
  let opening = openings.get(type);
  if (opening === undefined) {
    const label = type.toUpperCase().replaceAll("-", "_");
    opening = `[${WHOLE_LABEL.test(label) ? label : "VALUE"}_`;
    if (openings.size >= MAX_CACHED_TYPES) openings.clear();
    openings.set(type, opening);
  }
  return opening;
}

/** Most types have one value in a text, so a map is made only for the second. */
interface Series {
  opening: string;
  first: string;
  later: Map<string, number> | undefined;
}

/** Share one instance between texts whose placeholders should agree, such as those of one turn. */
export function createPlaceholders(): Placeholders {
  const all: Series[] = [];
  return {
    for(type: string, value: string): string {
      const opening = openingOf(type);
      const series = all.find((candidate) => candidate.opening === opening);
      if (!series) all.push({ opening, first: value, later: undefined });
      if (!series || series.first === value) return `${opening}1]`;
      series.later ??= new Map();
      const number = series.later.get(value) ?? series.later.size + 2;
      series.later.set(value, number);
      return `${opening}${number}]`;
    },
  };
}
