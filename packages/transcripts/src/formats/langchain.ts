import { asFields, asList, asText, type Fields } from "../values.js";

const ROLES = new Map([
  ["human", "user"],
  ["ai", "assistant"],
  ["tool", "tool"],
  ["function", "function"],
]);

/** A LangChain message (live, serialised or stored, from JavaScript or Python) as a chat message. */
export function fromLangChain(message: Fields): Fields | undefined {
  const live = typeof message.getType === "function" ? message.getType() : undefined;
  const name = message.type === "constructor" ? asList(message.id).at(-1) : (live ?? message.type);
  const role = ROLES.get(
    asText(name)
      ?.replace(/Message(?:Chunk)?$/, "")
      .toLowerCase() ?? "",
  );
  if (role === undefined) return undefined;
  const { content, tool_calls, invalid_tool_calls, tool_call_id, status } = asFields(
    message.kwargs ?? message.data ?? message,
  );
  return { role, content, tool_calls, invalid_tool_calls, tool_call_id, status };
}
