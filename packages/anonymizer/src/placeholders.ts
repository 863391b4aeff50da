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
  const byLabel = new Map<string, Map<string, string>>();
  return {
    for(type: string, value: string): string {
      const label = labelOf(type);
      const issued = byLabel.get(label) ?? new Map<string, string>();
      const placeholder = issued.get(value) ?? `[${label}_${issued.size + 1}]`;
      byLabel.set(label, issued.set(value, placeholder));
      return placeholder;
    },
  };
}
