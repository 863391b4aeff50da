import { asFields, asText, type Fields } from "../values.js";
import { call, type Part, result, resultValue } from "./parts.js";

/** Covers client tools, and the server and MCP tools whose types add a prefix. */
export function anthropicPart(block: Fields, type: string): Part | undefined {
  if (type.endsWith("tool_use")) return { call: call(block.id, block.name, block.input) };
  if (!type.endsWith("tool_result")) return undefined;
  const failed = block.is_error === true || asText(asFields(block.content).type)?.endsWith("_error") === true;
  return { result: result(block.tool_use_id, resultValue(block.content), failed) };
}
