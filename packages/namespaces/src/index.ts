export type {
  MetadataFilter,
  MetadataValue,
  RecordSelector,
  ServiceMemory,
  ServiceRecord,
  ServiceStrategy,
  StrategyKind,
} from "./service.js";
