import type { AgentResult, Message } from "@strands-agents/sdk";
import { endingOf } from "../ending.js";
import { currentTurn } from "../history.js";
import type { ModelStep, RunningTurn } from "../turn.js";

/** Tools that Strands adds itself: its Skills plugin's, and the one that collects structured output. */
const SKILLS_TOOL = "skills";
export const OUTPUT_TOOL = "strands_structured_output";
/** The agent stopped before the model had finished. */
const UNFINISHED = /^(?:cancelled|checkpoint|interrupt|limit|pauseTurn)/;

/** Records one call of `invoke` or `stream`, with the rounds that hooks add to it. */
export class Invocation {
  readonly turn: RunningTurn;
  /** The agent's `invocationState`, which is the same object in every round. */
  readonly state: unknown;
  hasEnded = false;
  #hasBegun = false;
  #wasSentBack = false;

  constructor(turn: RunningTurn, state: unknown) {
    this.turn = turn;
    this.state = state;
  }

  /** Reads the prompt from the conversation, and with it the steps taken before an interrupt that is being resumed. */
  begin(messages: readonly Message[], isAnswered: boolean): void {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    for (const message of currentTurn(messages, isPrompt, isAnswered)) this.#record(message);
  }

  /** Later messages are taken as they come, since a conversation manager may trim them. A later prompt is a hook's. */
  add(message: Message): void {
    if (!this.#hasBegun) return;
    if (isPrompt(message)) this.#wasSentBack = true;
    else this.#record(message);
  }

  end({ stopReason, structuredOutput, lastMessage }: AgentResult): void {
    // An answer that a hook sent back is not part of the reply.
    if (this.#wasSentBack) this.turn.recorder.reply(stepOf(lastMessage).text);
    if (structuredOutput !== undefined) this.turn.recorder.output(structuredOutput);
    this.turn.ending = UNFINISHED.test(stopReason) ? "unfinished" : endingOf(stopReason);
    this.hasEnded = true;
  }

  #record({ role, content }: Message): void {
    const calls = (tool: string, block: Message["content"][number]): boolean =>
      block.type === "toolUseBlock" && block.name === tool;
    if (content.some((block) => calls(SKILLS_TOOL, block))) this.turn.recorder.skillLoaded();
    const isInternal = (block: Message["content"][number]): boolean =>
      calls(SKILLS_TOOL, block) || calls(OUTPUT_TOOL, block);
    // Text beside such a call only announces it.
    const announces = content.some(isInternal);
    const kept = content.filter((block) => !isInternal(block) && !(announces && block.type === "textBlock"));
    this.turn.recorder.message({ role, content: kept });
  }
}

export function stepOf({ content }: Message): ModelStep {
  return {
    text: content.flatMap((block) => (block.type === "textBlock" ? block.text : [])).join("\n"),
    tools: content.flatMap((block) => (block.type === "toolUseBlock" ? block.name : [])),
  };
}

function isPrompt({ role, content }: Message): boolean {
  return role === "user" && content.some(({ type }) => type !== "toolResultBlock");
}
