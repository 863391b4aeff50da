import { AnonymizerError } from "./errors.js";
import type { Finder } from "./finders/finder.js";
import { keyOf } from "./folding.js";
import { findKnown } from "./known/find.js";
import type { KnownValue } from "./known/spellings.js";
import type { AnonymizerSection } from "./options/settings.js";
import { patternFinder } from "./patterns.js";
import { createPlaceholders, type Placeholders } from "./placeholders.js";
import { type Finding, merge, type Span } from "./spans.js";
import { inputRange, viewOf } from "./view.js";

export interface ScannerOptions {
  /** The `anonymizer` section of a policy. Its `patterns` become further kinds. */
  anonymizer?: Partial<AnonymizerSection>;
  /** The kinds to look for when a call names none. Default: every kind and pattern. */
  kinds?: readonly string[];
}

export interface DetectOptions {
  /** Look for these kinds only, and only for known values of these kinds. */
  kinds?: readonly string[];
  /** Values to find wherever the text repeats them. Pass the same array again and its index is reused. */
  known?: readonly KnownValue[];
}

export interface MaskOptions extends DetectOptions {
  /** Default: numbering starts again for each text. */
  placeholders?: Placeholders;
}

export interface Scanner {
  /** The personal data in a text, in order and without overlaps. */
  detect(text: string, options?: DetectOptions): Span[];
  /** The text with typed placeholders such as `[EMAIL_1]`. Masking the result changes nothing. */
  mask(text: string, options?: MaskOptions): string;
}

/** Finders by kind. Where two kinds claim the same characters, the earlier one names them. */
export type FinderTable = ReadonlyMap<string, readonly Finder[]>;

// A placeholder can give a neighbour the word boundary that it lacked, so masking repeats until nothing is found.
const MAX_PASSES = 6;

function withPatterns(builtIn: FinderTable, patterns: Record<string, string> = {}): FinderTable {
  const names = Object.keys(patterns);
  if (names.length === 0) return builtIn;
  const table = new Map<string, readonly Finder[]>();
  for (const name of names) table.set(name, [patternFinder(name, patterns[name] as string)]);
  for (const [kind, finders] of builtIn) table.set(kind, [...(table.get(kind) ?? []), ...finders]);
  return table;
}

function checkKinds(table: FinderTable, kinds: readonly string[] = [], known: readonly KnownValue[] = []): void {
  for (const kind of kinds) {
    if (table.has(kind) || known.some(({ type }) => type === kind)) continue;
    throw new AnonymizerError("unknown_kind", `Unknown kind "${kind}". The kinds are ${[...table.keys()].join(", ")}.`);
  }
}

function find(table: FinderTable, input: string, { kinds, known }: DetectOptions): Finding[] {
  if (typeof input !== "string") {
    throw new AnonymizerError("invalid_text", `Expected a string to scan, but got ${typeof input}.`);
  }
  if (kinds) checkKinds(table, kinds, known);
  const view = viewOf(input);
  const findings = known?.length ? findKnown(view.text, known, kinds) : [];
  let type = "";
  const report = (start: number, end: number): void => {
    if (end > start) findings.push({ start, end, type });
  };
  for (type of table.keys()) {
    if (kinds && !kinds.includes(type)) continue;
    for (const finder of table.get(type) ?? []) finder(view, report);
  }
  if (view.origins) {
    for (const found of findings) [found.start, found.end] = inputRange(view.origins, input, found.start, found.end);
  }
  return merge(findings);
}

function substitute(text: string, findings: Finding[], placeholders: Placeholders): string {
  const firstSpellings = new Map<string, string>();
  let masked = "";
  let at = 0;
  for (const { start, end, type, value } of findings) {
    const written = text.slice(start, end);
    const key = type === "secret" || findings.length === 1 ? written : keyOf(written);
    const spelling = value ?? firstSpellings.get(key) ?? written;
    firstSpellings.set(key, spelling);
    masked += text.slice(at, start) + placeholders.for(type, spelling);
    at = end;
  }
  return masked + text.slice(at);
}

export function createDetector(builtIn: FinderTable, options: ScannerOptions): Scanner {
  const table = withPatterns(builtIn, options.anonymizer?.patterns);
  checkKinds(table, options.kinds);
  return {
    detect(text: string, { kinds = options.kinds, known }: DetectOptions = {}): Span[] {
      return find(table, text, { kinds, known }).map(({ start, end, type }) => ({ start, end, type }));
    },
    mask(text: string, { kinds = options.kinds, known, placeholders }: MaskOptions = {}): string {
      let masked = text;
      for (let pass = 0; pass < MAX_PASSES; pass++) {
        const findings = find(table, masked, { kinds, known });
        if (findings.length === 0) break;
        placeholders ??= createPlaceholders();
        masked = substitute(masked, findings, placeholders);
      }
      return masked;
    },
  };
}
