import type { TurnEvents } from "../events.js";
import { asFields, asList, asText, type Fields } from "../values.js";
import { readChatMessage } from "./chat.js";

const INTERRUPTED = /^\[Request interrupted by user[^\]]*\]$/;

/** One message of the SDK's stream, or one line of a session file. */
export function readAgentMessage(envelope: Fields, turn: TurnEvents): void {
  const events = envelope.parent_tool_use_id || envelope.isSidechain ? callsOnly(turn) : turn;
  if (envelope.type === "result") {
    if (envelope.is_error || envelope.subtype !== "success") events.abort();
    else events.finish(asText(envelope.result) || (JSON.stringify(envelope.structured_output ?? undefined) ?? ""));
    return;
  }
  // The SDK speaks in both roles: a Skill's body, a summary of the context, the text of an API error.
  if (envelope.isMeta || envelope.isCompactSummary || envelope.error || envelope.isApiErrorMessage) return;
  const { content } = asFields(envelope.message ?? envelope);
  const firstText = asText(content) ?? asText(asFields(asList(content)[0]).text);
  if (envelope.type === "user" && firstText !== undefined) {
    if (INTERRUPTED.test(firstText)) events.abort();
    if (INTERRUPTED.test(firstText) || envelope.isSynthetic) return;
  }
  readChatMessage({ role: envelope.type, content }, events);
}

/** A sub-agent's words are no part of the turn. Its calls are kept, for the rules that protect. */
function callsOnly(turn: TurnEvents): TurnEvents {
  const skip = (): void => {};
  return {
    ...{ user: skip, aside: skip, assistant: skip, finish: skip, abort: skip },
    toolCall: (call) => turn.toolCall({ ...call, delegated: true }),
    toolResult: (result) => result.id && turn.toolResult(result),
  };
}
