export type { MetadataValue, RecordSelector, ServiceMemory } from "@memwarden/namespaces";
export type { Policies, Policy } from "@memwarden/policy-schema";
export type { StrategyLayout, TenantLayout } from "./layout.js";
export type {
  BatchResult,
  CallOptions,
  MemoryStore,
  Message,
  NewRecord,
  RecordRef,
  RecordUpdate,
  RemoteLayer,
  StoredEvent,
  StoredRecord,
  StoreFailure,
  Write,
  WriteOperation,
  WriteOptions,
  WriteReceipt,
} from "./store.js";
