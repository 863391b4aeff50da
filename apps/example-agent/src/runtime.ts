import type { Memory } from "@memwarden/core";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import { LRUCache } from "lru-cache";
import { type Conversation, type Model, startConversation } from "./agent.js";
import { AGENT, TENANT } from "./policies.js";
import { Studio } from "./studio/studio.js";

const SESSION_HEADER = "X-Amzn-Bedrock-AgentCore-Runtime-Session-Id";
/** Set by your backend, which AgentCore Runtime has authenticated. It must be on the runtime's header allow-list. */
const USER_HEADER = "X-Amzn-Bedrock-AgentCore-Runtime-Custom-User";
const MAX_BODY_BYTES = 100_000;
/** AgentCore Runtime gives each session its own container, so this bound only matters elsewhere. */
const MAX_CONVERSATIONS = 100;

/** The assistant behind AgentCore Runtime's HTTP contract. */
export function createRuntimeApp(memory: Memory, model: Model): Hono {
  const studio = new Studio();
  const conversations = new LRUCache<string, Conversation>({ max: MAX_CONVERSATIONS });
  let running = 0;

  function conversationOf(user: string, session: string): Conversation {
    const key = JSON.stringify([user, session]);
    const conversation =
      conversations.get(key) ??
      startConversation(memory.session({ tenant: TENANT, user, agent: AGENT, session }), studio, model);
    conversations.set(key, conversation);
    return conversation;
  }

  return new Hono()
    .get("/ping", (c) => c.json({ status: running > 0 ? "HealthyBusy" : "Healthy" }))
    .post("/invocations", bodyLimit({ maxSize: MAX_BODY_BYTES }), async (c) => {
      const [user, session] = [c.req.header(USER_HEADER), c.req.header(SESSION_HEADER)];
      if (!user || !session) return c.json({ error: `Send the headers ${USER_HEADER} and ${SESSION_HEADER}.` }, 400);
      const prompt: unknown = (await c.req.json().catch(() => undefined))?.prompt;
      if (typeof prompt !== "string" || !prompt.trim())
        return c.json({ error: 'Send JSON like {"prompt":"Hello"}.' }, 400);
      const conversation = conversationOf(user, session);

      // The reply goes out first, and the response stays open until the save is done, so the container outlives it.
      return streamSSE(c, async (stream) => {
        const send = (event: string, data: object): Promise<void> =>
          stream.writeSSE({ event, data: JSON.stringify(data) });
        running++;
        try {
          const { status, reason } = await conversation.send(prompt, async (reply) => {
            await send("reply", { reply });
            if (stream.aborted) throw new Error("The caller left before the reply.");
          });
          await send("memory", { status, reason });
        } catch (error) {
          await send("error", { error: (error as Error).message });
        } finally {
          running--;
        }
      });
    });
}
