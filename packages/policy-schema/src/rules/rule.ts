import type { Diagnostic } from "../diagnostic.js";
import type { ResolvedFile } from "../resolve/chain.js";
import type { Section } from "../resolve/defaults.js";

/** Something that must hold across the fields of a resolved policy. */
export interface Rule {
  /** The rule waits while one of these sections is unsound, so that one slip gives one error. */
  reads: Section[];
  /** A base may leave this for its tenants to satisfy. */
  tenantsOnly?: boolean;
  check(file: ResolvedFile): Iterable<Diagnostic>;
}
