import type { Policy, ToolWordingOptions, WordingOptions } from "@memwarden/core";

/** `with_reply` where the integration can stop the loop at the self-report, `before_reply` where it can't. */
export type Closing = "with_reply" | "before_reply";

/** An agent with its own closing tool or structured output already tells the model how to end a turn. */
export function wordingFor(
  policy: Pick<Policy, "tools"> | undefined,
  { language }: WordingOptions,
  closing: Closing,
): ToolWordingOptions {
  return { language, closing: policy?.tools.report ? "none" : closing };
}
