export type { CheckResult } from "./check.js";
export { type Diagnostic, type Location, PolicyError, renderDiagnostic } from "./diagnostic.js";
export { loadPolicies } from "./node/load.js";
export type { Policies, Policy, StoreSection, Strategy, StrategyOverride } from "./policy.js";
export type { ResolvedFile } from "./resolve/chain.js";
