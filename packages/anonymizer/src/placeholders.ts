export interface Placeholders {
  /** `[EMAIL_1]`: the same for the same type and value, and the next number for a new value. */
  for(type: string, value: string): string;
}

// Too few digits fit in a label or a number for a real value to pass as a placeholder.
const LABEL = String.raw`[A-Z]{1,24}\d{0,2}(?:_[A-Z]{1,24}\d{0,2}){0,5}`;
const WHOLE_LABEL = new RegExp(`^${LABEL}$`);
export const PLACEHOLDER: RegExp = new RegExp(String.raw`\[${LABEL}_\d{1,6}\]`, "g");

function labelOf(type: string): string {
  const label = type.toUpperCase().replaceAll("-", "_");
  return WHOLE_LABEL.test(label) ? label : "VALUE";
}

/** Share one instance between texts whose placeholders should agree, such as those of one turn. */
export function createPlaceholders(): Placeholders {
  const byType = new Map<string, { label: string; issued: Map<string, string> }>();
  return {
    for(type: string, value: string): string {
      let series = byType.get(type);
      if (!series) {
        // Types that differ only in spelling share a label, and so must share its numbers.
        const label = labelOf(type);
        series = byType.get(label) ?? { label, issued: new Map() };
        byType.set(type, series).set(label, series);
      }
      let placeholder = series.issued.get(value);
      if (!placeholder) {
        placeholder = `[${series.label}_${series.issued.size + 1}]`;
        series.issued.set(value, placeholder);
      }
      return placeholder;
    },
  };
}
