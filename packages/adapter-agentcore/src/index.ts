export type { ConnectionOptions, PaceOptions } from "./client/options.js";
export { DeploymentError, StoreError } from "./errors.js";
export { type AppliedMemory, type ApplyOptions, applyMemories } from "./provision/apply.js";
export type { Change } from "./provision/change.js";
export { createMemoryInput, type MemorySettings } from "./provision/definition.js";
export { type MemoryPlan, planMemories, type Target } from "./provision/plan.js";
export { type AgentCoreStoreOptions, createAgentCoreStore } from "./store/store.js";
