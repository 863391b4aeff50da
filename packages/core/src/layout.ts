import {
  ACTOR_TEMPLATE,
  compileTemplate,
  createNamespaces,
  describingLabels,
  STRICT_KEYS,
  templateFor,
} from "@memwarden/namespaces";
import type { Policy, Strategy } from "@memwarden/policy-schema";
import { NOTE_MARKER } from "./plan/markers.js";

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

/** The service's limit. An indexed key can never be removed, so only keys that a read filters on get one. */
const MAX_INDEXED_KEYS = 10;
const SERVICE_VARIABLES = ["actorId", "sessionId"];

export function layoutOf(policy: Policy): TenantLayout {
  const namespaces = createNamespaces(policy);
  const carriedKeys = describingLabels(policy);
  const strategies = Object.entries(policy.store.strategies).map(
    ([name, strategy]): StrategyLayout => ({
      ...strategy,
      name,
      template: templateFor(policy, strategy.kind),
      ...(strategy.kind === "episodic" && { reflectionTemplate: ACTOR_TEMPLATE }),
      strictKeys: strategy.kind === "summary" ? [] : [...STRICT_KEYS],
      carriedKeys,
    }),
  );
  const filtered = carriedKeys.filter((key) => policy.read.optional_filters.includes(key));
  const variables = strategies.flatMap(({ template, name }) => compileTemplate(template, name).variables);
  return {
    policy,
    strategies,
    indexedKeys: [...STRICT_KEYS, ...filtered].slice(0, MAX_INDEXED_KEYS),
    namespaceKeys: [...new Set(variables)].filter((name) => !SERVICE_VARIABLES.includes(name)),
    actorPrefix: namespaces.actorPrefix(policy.tenant),
    sharedActorId: namespaces.sharedActorId(policy.tenant),
    noteMarker: NOTE_MARKER,
  };
}
