import type { Policy, Strategy } from "@memwarden/policy-schema";

export interface StrategyLayout extends Strategy {
  name: string;
  template: string;
  /** Episodic strategies only. */
  reflectionTemplate?: string;
  /** Copied unchanged from a write to its records. Empty for summaries, which can't have any. */
  strictKeys: string[];
  /** Also kept on records, as the latest value seen. They never decide access. */
  carriedKeys: string[];
}

/** What a tenant's policy needs of its Memory. Provisioning, IAM and requests all derive from it. Plain JSON. */
export interface TenantLayout {
  policy: Policy;
  strategies: StrategyLayout[];
  indexedKeys: string[];
  /** Custom variables in the templates. */
  namespaceKeys: string[];
  /** Begins every actor id of the tenant: `acme:`, or nothing under `actor: "{user}"`. */
  actorPrefix: string;
  sharedActorId: string;
  /** Stands between the reply and the note in an ASSISTANT message. */
  noteMarker: string;
}
