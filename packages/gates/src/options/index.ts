export type { ReplyType, Step, Turn } from "../turn.js";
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
