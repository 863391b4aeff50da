import type { KnownValue, Placeholders } from "@memwarden/anonymizer/scanner";
import { byKeysOnly, forEveryone, forOwner } from "./audiences.js";
import { copyFor } from "./copy.js";
import { findEvident } from "./guesses.js";
import { Masker, type Setup } from "./masker.js";
import { Observer } from "./observe.js";
import { isIdentifier } from "./shapes.js";
import type { Json } from "./values.js";

/** One turn: its personal values, and placeholders that agree across its calls. Observe all of it, then redact. */
export class RedactionScope {
  /** The personal values seen so far. Pass them to the anonymizer to mask them in the turn's text. */
  readonly known: KnownValue[];
  readonly placeholders: Placeholders;
  /** How many values were masked, by type. */
  readonly masked: Record<string, number>;
  readonly #setup: Setup;
  readonly #observer: Observer;
  readonly #masker: Masker;
  readonly #observed = new Set<unknown>();

  constructor(setup: Setup, known: readonly KnownValue[]) {
    this.#setup = setup;
    this.#observer = new Observer(setup.rules);
    this.known = this.#observer.known;
    this.#masker = new Masker(setup, this.known);
    this.placeholders = this.#masker.placeholders;
    this.masked = this.#masker.masked;
    for (const { value, type } of known) this.#observer.learn(value, type);
  }

  /** Some personal values may be missing from `known`, so `redactForSharing` keeps no value at all. */
  get incomplete(): boolean {
    return this.#observer.incomplete;
  }

  /** Learns personal values from arguments or a result, by their keys. JSON in strings is read too. */
  observe(value: unknown): void {
    this.#observed.add(value);
    this.#observer.observe(value);
  }

  /** Learns personal values from prose, such as the user's message. */
  observeText(text: string): void {
    this.#observer.learnSpans(text, this.#setup.scanner.detect(text));
    this.#observer.learnSpans(text, findEvident(text, this.#setup.rules));
  }

  /** A safe copy for the user's own memory, as plain JSON. */
  redact(args: unknown): Json | undefined {
    const { rules, scanValues, maxLength } = this.#setup;
    if (scanValues && !this.#observed.has(args)) this.observe(args);
    return copyFor((scanValues ? forOwner : byKeysOnly)(this.#masker, maxLength), rules, args);
  }

  /** A copy for other users, in which only scanned scalars under `keep_keys` remain. It is always scanned. */
  redactForSharing(args: unknown): Json | undefined {
    if (!this.#observed.has(args)) this.observe(args);
    return copyFor(forEveryone(this.#masker, this.#setup.maxLength, !this.incomplete), this.#setup.rules, args);
  }

  /** Whether a tool name or an error code is shaped like an identifier and passes the scan, known values included. */
  isSafeName(text: string): boolean {
    const isShaped = isIdentifier(text) || /^(?:(?:[A-Z]{1,8}|err(?:or)?)[_-]?|-)?\d{1,6}$/.test(text);
    return isShaped && this.#masker.detect(text, true).length === 0;
  }
}
