import { readFile } from "node:fs/promises";
import { type BedrockRuntimeClient, ConverseCommand, type Message } from "@aws-sdk/client-bedrock-runtime";
import type { Session } from "@memwarden/core";
import { converseTurn } from "@memwarden/integrations/converse";
import type { Arguments, Studio } from "./studio/studio.js";
import { TOOL_SPECS } from "./studio/tool-specs.js";

export interface Model {
  client: BedrockRuntimeClient;
  modelId: string;
  /** What to tell the reader is playing the model. */
  description: string;
}

export type Outcome = Awaited<ReturnType<ReturnType<typeof converseTurn>["finish"]>>;

export interface Conversation {
  /** Answers one message. The turn is saved, if the policy wants it, once `deliver` has resolved. */
  send(text: string, deliver?: (reply: string) => unknown): Promise<Outcome>;
}

const SYSTEM = [{ text: "You are the booking assistant of a fitness studio. The member is signed in. Be brief." }];
const SKILL = new URL("../SKILL.md", import.meta.url);
const MAX_ROUNDS = 12;

export function startConversation(session: Session, studio: Studio, { client, modelId }: Model): Conversation {
  const tools = studio.toolsFor(session.identity.user);
  let history: Message[] = [];

  function runTool(name: string, input: unknown): unknown {
    if (name === "Skill") return readFile(SKILL, "utf8");
    const tool = tools.get(name);
    if (!tool) throw new Error(`There is no tool named ${name}.`);
    return tool(input as Arguments);
  }

  return {
    async send(text, deliver): Promise<Outcome> {
      const turn = converseTurn(session, { deliver, language: "en" });
      const messages: Message[] = [...history, { role: "user", content: [{ text }] }];
      for (let round = 0; round < MAX_ROUNDS && !turn.done; round++) {
        const request = turn.request({ modelId, system: SYSTEM, messages, toolConfig: { tools: TOOL_SPECS } });
        messages.push(turn.response(await client.send(new ConverseCommand(request)).catch(modelFailed)));
        const results = await turn.runTools(runTool);
        if (results) messages.push(results);
      }
      history = messages;
      return turn.finish();
    },
  };
}

function modelFailed(cause: Error): never {
  throw Object.assign(new Error(`The model could not be asked: ${cause.message}`, { cause }), { code: "model_failed" });
}
