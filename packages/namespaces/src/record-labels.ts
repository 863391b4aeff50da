import { isClassification, isScope, narrower, type RecordLabels, stricter, unpackLabels } from "./access.js";
import type { AccessLabels } from "./options/settings.js";
import type { ServiceRecord } from "./service.js";
import type { Placement } from "./strategies.js";
import { ACCESS_VARIABLE } from "./templates.js";

/** The labels that a personal record counts as having, and whether it really carries them. */
export function recordLabels(
  record: ServiceRecord,
  { shelf, variables }: Placement,
  unlabelled: AccessLabels,
): RecordLabels & { labelled: boolean } {
  const packed = variables[ACCESS_VARIABLE];
  const unpacked = packed === undefined ? undefined : unpackLabels(packed);
  const read = (key: string): unknown => {
    const value = record.metadata?.[key];
    return unpacked ? unpacked[key] : (value?.stringValue ?? value);
  };
  const scope = read("memory_scope");
  const classification = read("data_classification");
  const audience = shelf.inferredKeys.includes("audience") ? undefined : read("audience");

  // A value that makes no sense counts as the strictest.
  const labels: AccessLabels = {
    memory_scope: scope === undefined ? unlabelled.memory_scope : isScope(scope) ? scope : "private",
    data_classification:
      classification === undefined
        ? unlabelled.data_classification
        : isClassification(classification)
          ? classification
          : "restricted",
  };
  // A value that a model picked may close a record, and never open one.
  if (shelf.inferredKeys.includes("memory_scope")) {
    labels.memory_scope = narrower(labels.memory_scope, unlabelled.memory_scope);
  }
  if (shelf.inferredKeys.includes("data_classification")) {
    labels.data_classification = stricter(labels.data_classification, unlabelled.data_classification);
  }
  return {
    ...labels,
    audience: typeof audience === "string" ? audience : undefined,
    labelled: scope !== undefined && classification !== undefined,
  };
}
