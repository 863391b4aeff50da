const ABBREVIATION =
  /(?:^|[\s(])(?:mrs?|ms|dr|prof|st|jr|sr|vs|no(?=\.\s\d)|approx|dept|inc|ltd|e\.g|i\.e|[a-z](?:\.[a-z])*)$/i;
const BOUNDARY = /[。！？；]+[”’」』）]*|[.!?;]+["'”’)]*(?=\s|$|\p{Script=Han})|[\r\n]+/gu;

/** The sentences of an English or Chinese text, trimmed, each with its closing punctuation. */
export function splitStatements(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const match of text.matchAll(BOUNDARY)) {
    if (match[0] === "." && ABBREVIATION.test(text.slice(Math.max(start, match.index - 10), match.index))) continue;
    const end = match.index + match[0].length;
    sentences.push(text.slice(start, end));
    start = end;
  }
  sentences.push(text.slice(start));
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}
