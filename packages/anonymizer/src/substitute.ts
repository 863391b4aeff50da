import { keyOf } from "./folding.js";
import type { Placeholders } from "./placeholders.js";
import type { Finding } from "./spans.js";

/** Among a few findings, one is often the only one of its type, and so has no other spelling to agree with. */
function isOnlyOne(findings: Finding[], finding: Finding): boolean {
  return findings.length < 8 && findings.every((other) => other === finding || other.type !== finding.type);
}

/** Puts a placeholder for each finding. Spellings of one value share theirs, except that a secret must be exact. */
export function substitute(text: string, findings: Finding[], placeholders: Placeholders): string {
  let firstSpellings: Map<string, string> | undefined;
  let masked = "";
  let at = 0;
  for (const finding of findings) {
    const { start, end, type, value } = finding;
    const written = text.slice(start, end);
    let spelling = value ?? written;
    if (!isOnlyOne(findings, finding)) {
      const key = type === "secret" ? written : keyOf(written);
      firstSpellings ??= new Map();
      spelling = value ?? firstSpellings.get(key) ?? written;
      firstSpellings.set(key, spelling);
    }
    masked += text.slice(at, start) + placeholders.for(type, spelling);
    at = end;
  }
  return masked + text.slice(at);
}
