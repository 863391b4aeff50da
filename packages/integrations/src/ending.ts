/**
 * How far the agent got. `unfinished`: still running, paused, aborted or failed, so there is nothing to deliver.
 * `cut`: a token limit or a content filter ended it; the user gets what there is, but it is no final reply.
 */
export type Ending = "unfinished" | "cut" | "complete";

/** Providers spell the same few reasons in many ways: `max_tokens`, `maxTokens`, `MAX_TOKENS`, `length`. */
const CUT =
  /^(?:length|max(?:output)?tokens|modelcontextwindow|contentfilter|guardrail|refusal|safety|recitation|prohibited|blocklist|malformed|incomplete)/;

/** The ending of a model's answer that stopped for this reason. */
export function endingOf(stopReason: unknown): Ending {
  const reason = typeof stopReason === "string" ? stopReason.toLowerCase().replace(/[_-]/g, "") : "";
  return CUT.test(reason) ? "cut" : "complete";
}
