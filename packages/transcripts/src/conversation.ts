import type { Turn } from "@memwarden/gates";
import { Draft } from "./draft.js";
import type { TurnEvents } from "./events.js";
import { readMessage } from "./formats/message.js";
import type { TranscriptOptions } from "./recorder.js";
import { TranscriptError } from "./values.js";

/** Cuts a recorded conversation into turns, one message at a time. Turns are numbered from "1". */
export interface ConversationReader {
  /** Returns the turns that this message brought to an end. */
  push(message: unknown): Turn[];
  /** Returns the last turn, if one is still open. */
  end(): Turn[];
}

export function createConversationReader(options: TranscriptOptions = {}): ConversationReader {
  let draft = new Draft(options);
  const finished: Turn[] = [];
  let count = 0;

  function cut(keep: boolean = draft.hasUser || draft.hasWork || draft.hasText): void {
    if (keep) finished.push(draft.toTurn(String(++count), true));
    draft = new Draft(options);
  }

  const events: TurnEvents = {
    user(text: string): void {
      // An opening greeting answers nobody, so it is no turn.
      if (draft.hasWork || draft.hasText) cut(draft.hasUser || draft.hasWork);
      draft.user(text);
    },
    aside: (text) => (draft.isClosed ? events.user(text) : draft.aside(text)),
    assistant: (text) => draft.assistant(text),
    toolCall: (call) => draft.toolCall(call),
    toolResult: (result) => draft.toolResult(result),
    finish(reply: string): void {
      draft.finish(reply);
      cut();
    },
    abort(): void {
      draft.abort();
      cut();
    },
  };

  return {
    push(message: unknown): Turn[] {
      readMessage(message, events);
      return finished.splice(0);
    },
    end(): Turn[] {
      cut();
      return finished.splice(0);
    },
  };
}

/** The turns of a whole conversation. Each message is recognised by its shape, so no format needs naming. */
export function toTurns(messages: readonly unknown[], options?: TranscriptOptions): Turn[] {
  if (!Array.isArray(messages)) throw new TranscriptError("the messages must be a list");
  const reader = createConversationReader(options);
  const turns: Turn[] = [];
  for (const [index, message] of messages.entries()) {
    try {
      turns.push(...reader.push(message));
    } catch (error) {
      throw error instanceof TranscriptError ? new TranscriptError(`message ${index + 1}: ${error.message}`) : error;
    }
  }
  return turns.concat(reader.end());
}
