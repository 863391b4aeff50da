export { digest } from "../hash.js";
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
