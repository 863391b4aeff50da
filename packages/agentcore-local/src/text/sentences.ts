const ABBREVIATION = "(?:\\b(?:Mrs?|Ms|Dr|Prof|St|Jr|Sr|Mt|No|Inc|Ltd|vs|approx|e\\.g|i\\.e)|(?:^|[\\s.])[A-Z])";
const SENTENCE_BREAK = new RegExp(
  [
    "\\n",
    "(?<=[。！？；])(?![。！？；”’」）])",
    "(?<=[!?])(?=\\p{sc=Han})",
    `(?<=[!?]|[.!?]["”)])[ \\t](?!\\p{Ll})`,
    "(?<=[!?])[ \\t]",
    // A full stop, unless it closes an abbreviation or stands inside "7 p.m. on Fridays".
    `(?<=\\.)(?<!${ABBREVIATION}\\.)(?<!\\.\\p{Ll}\\.(?= \\p{Ll}))[ \\t]`,
  ].join("|"),
  "u",
);
const BULLET = /^(?:[-*•]|\d{1,2}[.)、])(?:\s+|$)/;

export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_BREAK)
    .map((sentence) => sentence.trim().replace(BULLET, ""))
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** At most `length` UTF-16 units, and never half a character. */
export function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A rough count, for quotas and triggers. */
export function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}
