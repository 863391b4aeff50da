import { digest } from "./hash.js";
import { metadataValue } from "./ids.js";
import {
  type AccessLabels,
  CLASSIFICATIONS,
  type Classification,
  type NamespaceSettings,
  SCOPES,
  type Scope,
} from "./options/settings.js";

/** An agent, as the policy sees it. */
export interface Reader {
  agent: string;
  allowedClassifications: readonly Classification[];
  readsEveryScope: boolean;
  /** The audience that this agent writes to, and belongs to, at each scope. */
  audiences: { private: string; team?: string; global: string };
}

/** The labels on a stored record. With no audience, only its scope can let an agent in. */
export interface RecordLabels extends AccessLabels {
  audience?: string;
}

export function readerOf(settings: NamespaceSettings, agent: string): Reader {
  const entry = settings.agents && Object.hasOwn(settings.agents, agent) ? settings.agents[agent] : undefined;
  return {
    agent,
    allowedClassifications: entry?.allowed_classifications ?? settings.read.default_limits.allowed_classifications,
    readsEveryScope: entry?.reads_every_scope ?? false,
    audiences: {
      private: `agent:${metadataValue(agent)}`,
      team: entry?.team === undefined ? undefined : `team:${metadataValue(entry.team)}`,
      global: "all",
    },
  };
}

/** The label that keeps this agent from a record of its own user, if any does. */
export function barrier(reader: Reader, labels: RecordLabels): "classification" | "scope" | undefined {
  if (!reader.allowedClassifications.includes(labels.data_classification)) return "classification";
  if (reader.readsEveryScope || labels.memory_scope === "global") return undefined;
  const audience = reader.audiences[labels.memory_scope];
  const belongs = audience !== undefined && (labels.audience === audience || labels.audience === fingerprint(audience));
  return belongs ? undefined : "scope";
}

export function isScope(value: unknown): value is Scope {
  return SCOPES.includes(value as Scope);
}

export function isClassification(value: unknown): value is Classification {
  return CLASSIFICATIONS.includes(value as Classification);
}

export function narrower(a: Scope, b: Scope): Scope {
  return SCOPES.indexOf(a) <= SCOPES.indexOf(b) ? a : b;
}

export function stricter(a: Classification, b: Classification): Classification {
  return CLASSIFICATIONS.indexOf(a) >= CLASSIFICATIONS.indexOf(b) ? a : b;
}

function fingerprint(audience: string): string {
  return digest(audience).slice(0, 40);
}

/** Summaries can't carry strict keys, so their labels travel in the namespace, in this form. */
export function packLabels(labels: Required<RecordLabels>): string {
  return `${labels.data_classification}-${labels.memory_scope}-${fingerprint(labels.audience)}`;
}

export function unpackLabels(packed: string): Record<string, string | undefined> {
  const [data_classification, memory_scope, audience] = packed.split("-");
  return { data_classification, memory_scope, audience };
}
