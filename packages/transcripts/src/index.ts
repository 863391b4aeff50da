export { type ConversationReader, createConversationReader, toTurns } from "./conversation.js";
export type { ToolCall, ToolResult } from "./events.js";
export { createTurnRecorder, type TranscriptOptions, type TurnRecorder } from "./recorder.js";
export type { SelfReport } from "./report.js";
export { TranscriptError } from "./values.js";
