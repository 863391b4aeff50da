export { createGate } from "../gate.js";
export { matchTools } from "../tools.js";
export type { ReplyType, Step, Turn } from "../turn.js";
export { compareGateSettings } from "./compare.js";
export type { ComparedSide } from "./compare-groups.js";

export { isPartOf, type Sample, type TurnSpace, turnSpace } from "./compare-turns.js";
export type {
  Condition,
  FailureSigns,
  GateOptions,
  GateRule,
  GateSettings,
  GatesSection,
  ReportTool,
  ToolsSection,
} from "./settings.js";
export { GATE_DEFAULTS, OWN_TOOLS } from "./settings.js";
