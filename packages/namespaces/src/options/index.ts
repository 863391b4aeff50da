export { bindCaller } from "../caller.js";
export { digest } from "../hash.js";
export { describingLabels, partitionLabels, plainName } from "../keys.js";
export { resolveLabels } from "../labels.js";
export { type AccessChange, compareAccess } from "./compare.js";
export { entryOf, OTHER_AGENT } from "./compare-readers.js";
export type {
  AccessLabels,
  AgentEntry,
  Classification,
  LabelRule,
  Labels,
  LabelsSection,
  MemoryType,
  NamespaceOptions,
  NamespaceSettings,
  NamespacesSection,
  ReadSection,
  Scope,
  SharedSection,
} from "./settings.js";
export { CLASSIFICATIONS, MEMORY_TYPES, NAMESPACE_DEFAULTS, SCOPES } from "./settings.js";
