import type { ContentBlock, ToolResultContentBlock, ToolUseBlock } from "@aws-sdk/client-bedrock-runtime";

/** Runs one call. A tool that throws gives an error result, so that the model can try something else. */
export async function toolResultOf({ toolUseId }: ToolUseBlock, run: () => unknown): Promise<ContentBlock> {
  try {
    return { toolResult: { toolUseId, content: [contentOf(await run())] } };
  } catch (error) {
    const text = (error instanceof Error ? error.message : String(error)) || "The tool failed.";
    return { toolResult: { toolUseId, status: "error", content: [{ text }] } };
  }
}

/** Converse takes only an object as `json`, and no blank `text`. */
function contentOf(value: unknown): ToolResultContentBlock {
  if (typeof value === "string" && value.trim() !== "") return { text: value };
  const text = JSON.stringify(value) ?? "null";
  return text.startsWith("{") ? { json: JSON.parse(text) } : { text };
}
