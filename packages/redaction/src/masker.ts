import {
  createPlaceholders,
  type KnownValue,
  type Placeholders,
  type Scanner,
  type Span,
} from "@memwarden/anonymizer/scanner";
import { findEvident, findPossible } from "./guesses.js";
import type { Role } from "./keys/meaning.js";
import type { KeyRules } from "./keys/rules.js";

export type Detector = Pick<Scanner, "detect">;

/** Finds personal data in one text and issues the placeholders of one turn. */
export class Masker {
  readonly placeholders: Placeholders = createPlaceholders();
  readonly masked: Record<string, number> = {};
  readonly #scanner: Detector;
  readonly #rules: KeyRules;
  readonly #known: KnownValue[];
  // Keys and values repeat within a turn. What was found holds until a new value becomes known.
  #detected: Map<string, Span[]> | undefined;
  #knownCount = 0;

  constructor(scanner: Detector, rules: KeyRules, known: KnownValue[]) {
    this.#scanner = scanner;
    this.#rules = rules;
    this.#known = known;
  }

  placeholder(type: string, value: string): string {
    this.masked[type] = (Object.hasOwn(this.masked, type) ? (this.masked[type] as number) : 0) + 1;
    return this.placeholders.for(type, value);
  }

  /** What the scanner finds, known values included. */
  detect(text: string): Span[] {
    if (!this.#detected || this.#knownCount !== this.#known.length) {
      this.#detected = new Map();
      this.#knownCount = this.#known.length;
    }
    const spans = this.#detected.get(text) ?? this.#scanner.detect(text, { known: this.#known });
    this.#detected.set(text, spans);
    return spans;
  }

  /** What the scanner finds, and as much guesswork as a value under a key of this role calls for. */
  find(text: string, role: Role): Span[] {
    const detected = this.detect(text);
    if (role === "catalog" || text.length < 3) return detected;
    const guessed = (role === "attribute" || role === "thing" ? findEvident : findPossible)(text, this.#rules);
    return guessed.length === 0 ? detected : union([...detected, ...guessed]);
  }

  replace(text: string, spans: Span[]): string {
    let result = "";
    let at = 0;
    for (const { start, end, type } of spans) {
      result += text.slice(at, start) + this.placeholder(type, text.slice(start, end));
      at = end;
    }
    return result + text.slice(at);
  }
}

/** Joins spans that overlap. The one that starts first, or else the longer, gives the type. */
function union(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push({ ...span });
  }
  return joined;
}
