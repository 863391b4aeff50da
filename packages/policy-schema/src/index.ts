export type { Policies, Policy, StoreSection, Strategy, StrategyOverride } from "./policy.js";
