export { IntegrationError } from "./errors.js";
export type { MemoryTurn, TurnOptions, TurnOutcome } from "./turn.js";
