import type { Turn } from "@memwarden/gates/options";
import type { AccessChange } from "@memwarden/namespaces/options";
import type { Section } from "../resolve/defaults.js";

/** One difference in effect between two policies. A widening stores more, masks less, or lets someone read more. */
export interface Change extends AccessChange {
  /** The sections whose lock forbids this, if it is a widening. */
  locks: Section[];
  /** What AgentCore can't undo once this is applied. */
  irreversible?: string;
  /** What the summary leaves unsaid, so that an approval covers this very change and no other. */
  basis?: string;
  /** A smallest turn that the two policies treat differently. */
  write?: { agent: string; turn: Turn };
}
