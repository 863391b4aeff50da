import { type Ending, endingOf } from "../ending.js";
import type { Settings } from "./settings.js";

type Lazy<Value> = Value | PromiseLike<Value>;

/** What `generateText`, `streamText` and an agent's `generate` and `stream` return. */
export interface VercelResult {
  readonly finishReason: Lazy<string>;
  readonly response: Lazy<{ messages: unknown[] }>;
  /** Version 7 moved the messages of all steps here. */
  readonly responseMessages?: Lazy<unknown[]>;
  readonly output?: unknown;
}

/** Waits for a stream to end. */
export async function readResult(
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
