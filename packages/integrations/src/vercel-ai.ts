import type { Session } from "@memwarden/core";
import { jsonSchema, type ModelMessage, type SystemModelMessage, type ToolSet, tool } from "ai";
import { type Ending, endingOf } from "./ending.js";
import { IntegrationError } from "./errors.js";
import { currentTurn } from "./history.js";
import { type MemoryTurn, RunningTurn, type TurnOptions, type TurnOutcome } from "./turn.js";

type Instructions = string | SystemModelMessage | SystemModelMessage[];
type Lazy<Value> = Value | PromiseLike<Value>;

/** The settings that are read, under their names in versions 6 and 7. */
interface Settings {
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

interface Step {
  text: string;
  toolCalls: { toolName: string }[];
  toolResults: unknown[];
}

/** What `generateText`, `streamText` and an agent's `generate` and `stream` return. */
export interface VercelResult {
  readonly finishReason: Lazy<string>;
  readonly response: Lazy<{ messages: unknown[] }>;
  /** Version 7 moved the messages of all steps here. */
  readonly responseMessages?: Lazy<unknown[]>;
  readonly output?: unknown;
}

export interface VercelTurn extends Omit<MemoryTurn, "finish"> {
  /** A copy of the settings of `generateText` or `streamText`, or of an agent's call, with the memory tools and prompt. */
  request<const Input extends object>(settings: Input): Input;
  /** Waits for the result to end, delivers, then saves. Called again, it retries a failed save. */
  finish(result: VercelResult): Promise<TurnOutcome>;
}

const MAX_MEMORY_STEPS = 8;

/** Memory for one call of the Vercel AI SDK. */
export function vercelTurn(session: Session, options?: TurnOptions): VercelTurn {
  const turn = new RunningTurn(session, options);
  const names = turn.tools.map(({ name }) => name);
  let given: Settings | undefined;
  let recording: Promise<void> | undefined;

  function request(settings: Settings): Settings {
    turn.assertOpen();
    turn.assertNamesFree(Object.keys(settings.tools ?? {}));
    given = settings;
    const tools = turn.tools.map(({ name, description, inputSchema, run }) => [
      name,
      tool({ description, inputSchema: jsonSchema(inputSchema), execute: run }),
    ]);
    const instructions = withParagraph(settings.instructions ?? settings.system, turn.prompt);
    return {
      ...settings,
      system: instructions,
      instructions,
      tools: { ...settings.tools, ...Object.fromEntries(tools) },
      ...(settings.activeTools && { activeTools: [...settings.activeTools, ...names] }),
      // Structured output is parsed only from a step that calls no tool.
      stopWhen: [settings.stopWhen ?? wentBeyondMemory, settings.output ? [] : isClosed].flat(),
    };
  }

  /** The SDK's default is a single step, which a search of memory would use up. */
  function wentBeyondMemory({ steps }: { steps: Step[] }): boolean {
    const calls = steps.at(-1)?.toolCalls ?? [];
    return steps.length >= MAX_MEMORY_STEPS || calls.some(({ toolName }) => !names.includes(toolName));
  }

  function isClosed({ steps }: { steps: Step[] }): boolean {
    const { text, toolCalls, toolResults } = steps.at(-1) as Step;
    const tools = toolCalls.map(({ toolName }) => toolName);
    return toolResults.length === toolCalls.length && turn.canStopAfter({ text, tools });
  }

  async function record(settings: Settings, result: VercelResult): Promise<void> {
    for (const message of inputOf(settings)) turn.recorder.message(message);
    // A stream's error has gone to `onError` and into the stream. Here it only means that there is no reply.
    const run = await readResult(settings, result).catch(() => undefined);
    if (!run) return;
    for (const message of run.messages) turn.recorder.message(message);
    if (typeof run.output === "object") turn.recorder.output(run.output);
    turn.ending = run.ending;
  }

  return {
    ...turn.common,
    request: request as VercelTurn["request"],
    async finish(result: VercelResult): Promise<TurnOutcome> {
      if (!given) throw new IntegrationError("not_connected", "Pass the call's settings through `request` first.");
      if (!result || !("finishReason" in result)) {
        throw new IntegrationError("invalid_response", "`finish` needs the result of generateText or streamText.");
      }
      recording ??= record(given, result);
      await recording;
      return turn.finish();
    },
  };
}

function inputOf({ messages, prompt }: Settings): ModelMessage[] {
  const input = messages ?? prompt ?? [];
  if (typeof input === "string") return [{ role: "user", content: input }];
  return currentTurn(input, ({ role }) => role === "user", input.at(-1)?.role === "assistant");
}

async function readResult(
  settings: Settings,
  result: VercelResult,
): Promise<{ messages: unknown[]; ending: Ending; output?: unknown }> {
  const reason = await result.finishReason;
  const messages = await (result.responseMessages ?? (await result.response).messages);
  // A stream that was aborted or broke off ends with `other`. The signal alone says nothing: it may have fired since.
  const broken = reason === "error" || (reason === "other" && settings.abortSignal?.aborted);
  const ending = broken ? "unfinished" : reason === "other" ? "cut" : endingOf(reason);
  return { messages, ending, ...(Boolean(settings.output) && reason === "stop" && { output: await result.output }) };
}

function withParagraph(instructions: Instructions | undefined, paragraph: string): Instructions {
  if (typeof instructions === "object") return [instructions, { role: "system" as const, content: paragraph }].flat();
  return instructions ? `${instructions}\n\n${paragraph}` : paragraph;
}
