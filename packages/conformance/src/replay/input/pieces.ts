import { field } from "../../tools/tool-list.js";
import type { Place, ReplayProblem } from "./source.js";

/** Whose conversation it is. Beside these, only `messages` and `expected` are ever read. */
export interface Conversation {
  /** The input's `id`, or else the file's name and the conversation's number in it. */
  id: string | number;
  /** Its `user_id`. A conversation with none has a user of its own. */
  user: string;
}

/** A conversation whole, or one message of a file that holds a message to a line, or the end of such a run. */
export type Piece = { conversation: Conversation; source: string; place: Place } & (
  | { kind: "whole"; messages: unknown[]; expected: unknown }
  | { kind: "message"; message: unknown }
  | { kind: "end" }
);

/** Sorts the JSON values of one file into conversations. */
export function createCutter(
  source: string,
  deliver: (piece: Piece) => void,
  report: (problem: ReplayProblem) => void,
): { add(value: unknown, place: Place): void; end(): void } {
  let count = 0;
  let run: { conversation: Conversation; session: unknown; place: Place } | undefined;

  function begin(givenId: unknown, record?: unknown): Conversation {
    const id = idOf(givenId) ?? `${source}#${count + 1}`;
    count++;
    const user = idOf(field(record, "user_id") ?? field(record, "userId")) ?? id;
    return { id, user: String(user) };
  }

  function end(): void {
    if (run) deliver({ kind: "end", source, conversation: run.conversation, place: run.place });
    run = undefined;
  }

  function addMessage(message: unknown, place: Place): void {
    const session = field(message, "session_id") ?? field(message, "sessionId");
    if (session !== undefined && run?.session !== undefined && session !== run.session) end();
    run ??= { conversation: begin(session, message), session, place };
    run.session ??= session;
    run.place = place;
    deliver({ kind: "message", source, conversation: run.conversation, place, message });
  }

  function add(value: unknown, place: Place): void {
    const messages = Array.isArray(value) ? value : field(value, "messages");
    if (Array.isArray(value) && place.item === undefined && value.some(holdsMessages)) {
      for (const [index, item] of value.entries()) add(item, { ...place, item: index + 1 });
    } else if (Array.isArray(messages)) {
      end();
      deliver({
        kind: "whole",
        source,
        conversation: begin(field(value, "id"), value),
        place,
        messages,
        expected: field(value, "expected"),
      });
    } else if (messages === undefined && (field(value, "role") ?? field(value, "type")) !== undefined) {
      addMessage(value, place);
    } else {
      report({ source, ...place, message: "neither a conversation with a list of `messages`, nor a message" });
    }
  }

  return { add, end };
}

function holdsMessages(value: unknown): boolean {
  return Array.isArray(value) || field(value, "messages") !== undefined;
}

function idOf(value: unknown): string | number | undefined {
  return typeof value === "number" || (typeof value === "string" && value.trim() !== "") ? value : undefined;
}
