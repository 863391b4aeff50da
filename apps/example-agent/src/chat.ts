import { createInterface } from "node:readline";
import type { Memory } from "@memwarden/core";
import { type Model, startConversation } from "./agent.js";
import { describeSave } from "./demo/render.js";
import { AGENT, TENANT } from "./policies.js";
import { Studio } from "./studio/studio.js";

export interface ChatOptions {
  memory: Memory;
  model: Model;
  user: string;
  print(line: string): void;
}

/** Talks with the assistant on standard input until it ends. */
export async function chat({ memory, model, user, print }: ChatOptions): Promise<void> {
  const studio = new Studio();
  const start = (member: string): ReturnType<typeof startConversation> =>
    startConversation(memory.session({ tenant: TENANT, user: member, agent: AGENT }), studio, model);
  let conversation = start(user);
  print(`The model is ${model.description}. You are ${user}.`);
  print('Try "I prefer evening classes", then "/new", then "Book yoga". "/new NAME" changes user, and Ctrl-D ends.');

  const lines = createInterface({ input: process.stdin, output: process.stdout });
  const prompt = (): void => (process.stdin.isTTY ? lines.prompt() : undefined);
  let member = user;
  prompt();
  for await (const line of lines) {
    const restart = /^\/new(?:\s+(\S.*))?$/.exec(line.trim());
    if (restart) {
      member = restart[1] ?? member;
      conversation = start(member);
      print(`A new conversation, as ${member}.`);
    } else if (line.trim()) {
      const outcome = await conversation.send(line.trim(), print);
      print(`   (memory: ${describeSave(outcome)}; ${outcome.reason})`);
    }
    prompt();
  }
}
