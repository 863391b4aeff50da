// Strands tells its classes apart by identity, and pnpm installs one copy for each set of its optional peers.
// The tests take it from here, which is the copy that the integration loads.
export {
  AfterInvocationEvent,
  Agent,
  BeforeToolCallEvent,
  FunctionTool,
  InterruptResponseContent,
} from "@strands-agents/sdk";
export { AgentSkills, Skill } from "@strands-agents/sdk/vended-plugins/skills";
