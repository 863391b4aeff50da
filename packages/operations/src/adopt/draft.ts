import type { Shelf } from "@memwarden/core/internal";
import { OperationError } from "../errors.js";
import type { Site } from "../site.js";
import { survey } from "./survey.js";

export interface DraftOptions {
  /** The entry of `store.memory` to write. */
  environment: string;
  /** A base policy for the draft to extend. */
  extends?: string;
}

export interface PolicyDraft {
  /** Commented YAML. */
  text: string;
  notes: string[];
}

/** The parts of GetMemory's strategy that only a draft reads. */
interface Configured {
  type?: string;
  recordExpiryDurationDays?: number;
  configuration?: {
    selfManagedConfiguration?: { invocationConfiguration?: { topicArn?: string; payloadDeliveryBucketName?: string } };
  };
}

const DEFAULT_STRATEGIES = { facts: "semantic", preferences: "user_preference", episodes: "episodic" };
const OPEN_LABELS = "{ memory_scope: global, data_classification: internal }";
/** JSON's strings are YAML's too. */
const quote = JSON.stringify;

/** The policy under which a Memory can be read and written as it is, before any `apply`. */
export async function draftFromMemory(site: Site, options: DraftOptions): Promise<PolicyDraft> {
  const { isPrefixed, partitions, shelves, notes } = await survey(site);
  if (shelves.length === 0) {
    throw new OperationError(
      "invalid_options",
      `The Memory ${site.memory.id} has no strategy, and so no records to adopt.`,
    );
  }
  const has = (kind: Shelf["kind"]): boolean => shelves.some((shelf) => shelf.kind === kind);
  const listed = shelves.filter(
    (shelf) => shelf.kind === "self_managed" || shelf === shelves.find(({ kind }) => kind === shelf.kind),
  );
  const absent = Object.entries(DEFAULT_STRATEGIES).filter(
    ([name, kind]) => !listed.some((shelf) => shelf.strategyName === name || shelf.kind === kind),
  );
  const expiry = listed.map((shelf) => configured(site, shelf).recordExpiryDurationDays).find(Boolean);
  if (listed.some((shelf) => shelf.kind !== "self_managed" && configured(site, shelf).type === "CUSTOM")) {
    notes.push("`apply` leaves an override's own prompts alone, and exits 1, until you allow it to replace them.");
  }
  if (expiry) notes.push("Records expire in this Memory. Decide on `store.retention_days` before you run `apply`.");

  const lines = [
    `# Drafted from the Memory ${site.memory.id}, to fit it as it is.`,
    "version: 1",
    `tenant: ${quote(site.tenant)}`,
    ...(options.extends ? [`extends: ${quote(options.extends)}`] : []),
    "",
    "namespaces:",
    isPrefixed
      ? '  actor: "{tenant}:{user}"'
      : '  actor: "{user}" # bare user ids: this tenant has the Memory to itself',
    "  # Every agent reads the existing records today, and this keeps it so.",
    `  unlabelled: ${OPEN_LABELS}`,
    "",
    "labels:",
    "  # Until `apply`, the Memory drops labels, so a write with stricter ones is refused. Tighten these after it.",
    `  default: ${OPEN_LABELS}`,
    ...(partitions.length > 0
      ? ["", "read:", `  required_filters: ${quote(["tenant_id", "user_id", ...partitions])}`]
      : []),
    ...(has("episodic") ? [] : ["", "shared:", "  enabled: false # lessons need an episodic strategy"]),
    "",
    "store:",
    `  memory: { ${quote(options.environment)}: ${quote(site.memory.id)} }`,
    has("self_managed")
      ? "  delivery: event # a self-managed strategy gets nothing else"
      : "  # delivery: event # if your agents also read their short-term events",
    `  # retention_days: ${expiry ?? 365} # older records are then no longer recalled, and a sweep deletes them`,
    "  strategies:",
    ...listed.map((shelf) => `    ${quote(shelf.strategyName)}: ${strategyOf(site, shelf)} # ${shelf.template.text}`),
    ...absent.map(([name]) => `    ${name}: null # a default that this Memory lacks`),
  ];
  return { text: `${lines.join("\n")}\n`, notes };
}

function configured({ memory }: Site, shelf: Shelf): Configured {
  return memory.strategies?.find(({ strategyId }) => strategyId === shelf.strategyId) as Configured;
}

function strategyOf(site: Site, shelf: Shelf): string {
  const { type, configuration } = configured(site, shelf);
  const { topicArn, payloadDeliveryBucketName } =
    configuration?.selfManagedConfiguration?.invocationConfiguration ?? {};
  if (topicArn) return `{ kind: self_managed, topic: ${quote(topicArn)}, bucket: ${quote(payloadDeliveryBucketName)} }`;
  const model = type === "CUSTOM" ? modelIn(configuration) : undefined;
  return `{ kind: ${shelf.kind}${model ? `, override: { model: ${quote(model)} }` : ""} }`;
}

/** Each kind and step of an override keeps its model under a path of its own. */
function modelIn(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  return "modelId" in value ? String(value.modelId) : Object.values(value).map(modelIn).find(Boolean);
}
