import { keyOf } from "./folding.js";
import type { Placeholders } from "./placeholders.js";
import { characterSet, LETTER, SIGNS } from "./signs.js";
import type { Finding } from "./spans.js";
import type { View } from "./view.js";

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

const JOINERS = characterSet("-_./@#+=:'");
/** How far past its own value a label can reach. */
const REACH = 48;

/** Whether a letter of an alphabet is at an offset, or one step further beyond a mark such as "-". */
function reachesLetter(codes: Uint16Array, at: number, step: 1 | -1): boolean {
  const code = at < 0 ? 0 : (codes[at] as number);
  const beyond = JOINERS[code] && at + step >= 0 ? (codes[at + step] as number) : 0;
  return (((SIGNS[code] as number) | (SIGNS[beyond] as number)) & LETTER) !== 0;
}

/**
 * Whether masking these findings could bring out more. A placeholder gives a word that touches it the boundary that it
 * lacked, and lets a label reach on to the next number: "passports A1234567 and B7654321".
 */
export function mayUncover({ codes, numbers }: View, findings: Finding[]): boolean {
  let next = 0;
  for (const { start, end } of numbers) {
    while (next < findings.length && (findings[next] as Finding).end < end) next++;
    const following = findings[next];
    if (following && following.start <= start) continue;
    const isPartlyMasked = following !== undefined && following.start <= end;
    if (isPartlyMasked || (next > 0 && start - (findings[next - 1] as Finding).end < REACH)) return true;
  }
  return findings.some(({ start, end }) => reachesLetter(codes, start - 1, -1) || reachesLetter(codes, end, 1));
}
