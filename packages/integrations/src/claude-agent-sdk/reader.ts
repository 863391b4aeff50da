import type {
  SDKAssistantMessage,
  SDKMessage,
  SDKPartialAssistantMessage,
  SDKResultMessage,
  SDKUserMessage,
} from "@anthropic-ai/claude-agent-sdk";
import { endingOf } from "../ending.js";
import type { ModelStep, RunningTurn } from "../turn.js";
import { commandOf } from "./prompts.js";

/** Reads one turn from the SDK's stream, and knows at each point whether the final reply has been given. */
export class TurnReader {
  readonly turn: RunningTurn;
  /** The latest block may be the final reply or only a preamble: the next event will tell. */
  isUndecided = false;
  readonly #isStructured: boolean;
  readonly #commands: (string | undefined)[] = [];
  #skills: string[] = [];
  #step: ModelStep = { text: "", tools: [] };

  constructor(turn: RunningTurn, isStructured: boolean) {
    this.turn = turn;
    this.#isStructured = isStructured;
  }

  read(message: SDKMessage, prompts: SDKUserMessage[]): void {
    for (const prompt of prompts) this.turn.recorder.message(prompt);
    this.#commands.push(...prompts.map(commandOf));
    if (message.type === "system" && message.subtype === "init") this.#skills = message.skills;
    // A Skill that the user calls by name is loaded with no tool call.
    if (this.#commands.some((name) => name && this.#skills.includes(name))) this.turn.recorder.skillLoaded();

    if (message.type === "stream_event") this.#readEvent(message.event);
    else if (message.type === "assistant") this.#readBlocks(message);
    else if (message.type === "result") this.#readResult(message);
    else if (message.type === "user" && hasToolResults(message)) this.turn.recorder.message(message);
  }

  #readEvent(event: SDKPartialAssistantMessage["event"]): void {
    if (event.type === "message_start") {
      this.#step = { text: "", tools: [] };
      this.isUndecided = false;
    } else if (event.type === "content_block_start") {
      const block = event.content_block;
      this.isUndecided &&= block.type === "tool_use" && this.turn.isClosing(block.name);
    } else if (event.type === "message_delta" && event.delta.stop_reason) {
      const reason = event.delta.stop_reason;
      const isLast = reason === "tool_use" ? this.turn.closes(this.#step) : /^(?:end_turn|stop_sequence)$/.test(reason);
      // Structured output is the reply, and it comes with the result.
      if (isLast && !this.#isStructured) this.turn.ending = "complete";
      this.isUndecided = false;
    }
  }

  #readBlocks(message: SDKAssistantMessage): void {
    // What an interrupt or an API error leaves behind doesn't take back a reply that was whole before it.
    if (message.aborted || message.error) {
      this.isUndecided = false;
      return;
    }
    this.turn.recorder.message(message);
    for (const block of message.message.content) {
      if (block.type === "text") this.#step.text += block.text;
      else if (block.type === "tool_use") this.#step.tools.push(block.name);
      else continue;
      this.turn.ending = "unfinished";
      this.isUndecided =
        message.message.stop_reason === null && (block.type === "text" || this.turn.closes(this.#step));
    }
  }

  #readResult(result: SDKResultMessage): void {
    this.isUndecided = false;
    if (result.subtype !== "success" || result.is_error) return;
    if (result.structured_output !== undefined) this.turn.recorder.output(result.structured_output);
    this.turn.ending = endingOf(result.stop_reason);
  }
}

function hasToolResults({ message: { content } }: Pick<SDKUserMessage, "message">): boolean {
  return typeof content !== "string" && content.some(({ type }) => type === "tool_result");
}
