import { asFields, asList, asText, type Fields, isFields } from "../values.js";
import { call, type Part, result, resultValue } from "./parts.js";

/** What a chat message holds beside its content. LangChain keeps its calls in the same place, unwrapped. */
export function chatExtras(message: Fields): Part[] {
  const parts: Part[] = [];
  const spoken = asText(message.refusal) ?? asText(asFields(message.audio).transcript);
  if (spoken) parts.push({ text: spoken });
  const calls = [...asList(message.tool_calls), ...asList(message.invalid_tool_calls)];
  if (isFields(message.function_call)) calls.push(message.function_call);
  for (const entry of calls) {
    const outer = asFields(entry);
    const inner = asFields(outer.function ?? outer.custom ?? outer);
    parts.push({ call: call(outer.id, inner.name, inner.arguments ?? inner.input ?? inner.args) });
  }
  return parts;
}

export function chatResult(message: Fields): Part {
  const failed = message.status === "error" || message.is_error === true;
  return { result: result(message.tool_call_id, resultValue(message.content), failed) };
}

export function refusalPart(block: Fields, type: string): Part | undefined {
  return type === "refusal" ? { text: asText(block.refusal) } : undefined;
}

/** The Responses API's items for tools of every kind, also as the Agents SDK spells them. */
export function responsesItem(item: Fields, type: string): Part | undefined {
  const callId = item.call_id ?? item.callId;
  const id = callId ?? item.id;
  const failed = item.status === "failed" || Boolean(item.error);
  if (type.endsWith("_call_output") || type.endsWith("_call_result")) {
    const isBlock = isFields(item.output) && typeof item.output.type === "string";
    return { result: result(id, resultValue(isBlock ? [item.output] : item.output), failed) };
  }
  if (!type.endsWith("_call")) return undefined;
  const name = item.name ?? (type === "function_call" ? undefined : type.slice(0, -"_call".length));
  const hosted = callId === undefined && type !== "function_call";
  return {
    call: call(id, name, item.arguments ?? item.input ?? item.action),
    // A hosted tool's item holds its outcome too.
    result: hosted ? result(id, item.error ?? item.output ?? item.results ?? undefined, failed) : undefined,
  };
}
