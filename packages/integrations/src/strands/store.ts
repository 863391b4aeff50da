import { type MemoryTool, memoryTools, type Session, type WordingOptions } from "@memwarden/core";
import { FunctionTool, type MemoryEntry, type MemoryStore, type SearchOptions } from "@strands-agents/sdk";
import { IntegrationError } from "../errors.js";

/**
 * A session as a Strands memory store. It has no `addMessages`: the manager would call that in the background, with
 * no tool calls in the messages, and only log a failure.
 */
export function sessionStore(session: Session, options: WordingOptions): MemoryStore {
  return {
    name: "memwarden",
    description: "The user's standing preferences and lasting facts.",
    writable: true,
    async search(query: string, { maxSearchResults }: SearchOptions = {}): Promise<MemoryEntry[]> {
      const { status, records, problems } = await session.recallFacts(query, { limit: maxSearchResults });
      if (status === "failed") throw new IntegrationError("recall_failed", problems.join(" "));
      return records.map(({ text, id, type, createdAt }) => ({ content: text, metadata: { id, type, createdAt } }));
    },
    async add(content: string): Promise<unknown> {
      const result = await session.remember(content);
      // The manager reports every write that resolves as stored.
      if (result.status === "skipped") throw new IntegrationError("not_remembered", `Not stored: ${result.reason}.`);
      return result;
    },
    getTools: () => memoryTools(session, options).map(toStrandsTool),
  };
}

function toStrandsTool({ name, description, inputSchema, run }: MemoryTool): FunctionTool {
  return new FunctionTool({ name, description, inputSchema, callback: run });
}
