import type { TurnEvents } from "../events.js";
import { isFields, TranscriptError } from "../values.js";
import { emit, readChatMessage } from "./chat.js";
import { readAgentMessage } from "./claude-agent-sdk.js";
import { fromLangChain } from "./langchain.js";
import { responsesItem } from "./openai.js";

/** Reads one message of any supported format. */
export function readMessage(message: unknown, events: TurnEvents): void {
  if (!isFields(message)) throw new TranscriptError("it is not an object");
  const { type, role } = message;
  const chat = role === undefined ? fromLangChain(message) : message;
  if (chat) readChatMessage(chat, events);
  else if (type === "user" || type === "assistant" || type === "result") readAgentMessage(message, events);
  else if (typeof type === "string") {
    // Streams keep gaining kinds of status event, so one that isn't known is passed over.
    const item = responsesItem(message, type);
    if (item) emit([item], events);
  } else if (typeof message.getType !== "function") throw new TranscriptError("it has neither a role nor a type");
}
