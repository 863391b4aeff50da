import type { ModelMessage, SystemModelMessage, ToolSet } from "ai";
import { currentTurn } from "../history.js";

type Instructions = string | SystemModelMessage | SystemModelMessage[];

/** The settings that are read, under their names in versions 6 and 7. */
export interface Settings {
  system?: Instructions;
  instructions?: Instructions;
  prompt?: string | ModelMessage[];
  messages?: ModelMessage[];
  tools?: ToolSet;
  activeTools?: readonly PropertyKey[];
  stopWhen?: unknown;
  output?: unknown;
  abortSignal?: AbortSignal;
}

/** The messages of the call that belong to this turn. */
export function inputOf({ messages, prompt }: Settings): ModelMessage[] {
  const input = messages ?? prompt ?? [];
  if (typeof input === "string") return [{ role: "user", content: input }];
  return currentTurn(input, ({ role }) => role === "user", input.at(-1)?.role === "assistant");
}

export function withParagraph(instructions: Instructions | undefined, paragraph: string): Instructions {
  if (typeof instructions === "object") return [instructions, { role: "system" as const, content: paragraph }].flat();
  return instructions ? `${instructions}\n\n${paragraph}` : paragraph;
}
