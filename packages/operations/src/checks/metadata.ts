import { hash } from "node:crypto";
import type { MetadataValue, StoredRecord } from "@memwarden/core";
import { locate, type Placement, recordLabels, STRICT_KEYS, stringValues } from "@memwarden/core/internal";
import type { Site } from "../site.js";

export type Metadata = Record<string, MetadataValue>;

const SYSTEM_KEY = "x-amz-agentcore-memory-";
/** Metadata can't be set to nothing, so this stands for none. A strategy's schema drops it. */
export const NO_METADATA: Metadata = { memwarden_empty: { stringValue: "true" } };

/** Without the service's own keys, and in a fixed order. */
export function ownMetadata({ metadata = {} }: Pick<StoredRecord, "metadata">): Metadata {
  const own = Object.entries(metadata).filter(
    ([key]) => !key.startsWith(SYSTEM_KEY) && !Object.hasOwn(NO_METADATA, key),
  );
  return Object.fromEntries(own.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal while a record says the same to the same readers. */
export function stateOf({ content, metadata }: Pick<StoredRecord, "content" | "metadata">): string {
  return hash(
    "sha256",
    JSON.stringify([content.text, STRICT_KEYS.map((key) => metadata?.[key]?.stringValue)]),
    "base64",
  );
}

/**
 * The labels that a record lacks, with the values that it already counts as having. So nobody gains or loses a record
 * by them. A summary can't carry labels, and a reflection is never read.
 */
export function missingLabels({ planner }: Site, record: StoredRecord, placement: Placement): Metadata | undefined {
  if (placement.shelf.type === "summary" || placement.shelf.type === "reflection") return undefined;
  const { memory_scope, data_classification } = recordLabels(record, placement, planner.policy.namespaces.unlabelled);
  const labels = { memory_scope, data_classification, ...(memory_scope === "global" && { audience: "all" }) };
  const missing = Object.entries(labels).filter(([key]) => record.metadata?.[key] === undefined);
  return missing.length > 0 ? stringValues(Object.fromEntries(missing)) : undefined;
}

/** A strategy drops the keys that its schema lacks, and a key that is indexed later is never filled in. */
export function keepsLabels({ memory }: Site, record: StoredRecord, { shelf }: Placement): boolean {
  const hasSchema = record.memoryStrategyId === shelf.strategyId;
  return STRICT_KEYS.every(
    (label) => memory.indexedKeys?.some(({ key }) => key === label) && (!hasSchema || shelf.strictKeys.includes(label)),
  );
}

/** The strategy to name when writing a record: its own, unless that would drop some of its metadata. */
export function strategyToName({ memory }: Site, record: StoredRecord): string | undefined {
  const { memoryStrategyId } = record;
  if (!memory.strategies?.some(({ strategyId }) => strategyId === memoryStrategyId)) return undefined;
  const { strictKeys = [], inferredKeys = [] } = locate(memory, record)?.shelf ?? {};
  const kept = [...strictKeys, ...inferredKeys];
  return Object.keys(ownMetadata(record)).every((key) => kept.includes(key)) ? memoryStrategyId : undefined;
}
