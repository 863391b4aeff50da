export type { GateContext } from "./condition.js";
export { describeCondition } from "./describe.js";
export { GateError } from "./errors.js";
export { createGate, type Decision, type Gate, type TrajectoryStep } from "./gate.js";
export { type Condition, type GateOptions, type GateRule, OWN_TOOLS } from "./options/settings.js";
export { stripMcpPrefix, type ToolRole } from "./tools.js";
export type { ReplyType, Step, Turn } from "./turn.js";
export { splitStatements } from "./volatile/sentences.js";
export { dropVolatile, isVolatile } from "./volatile/volatile.js";
