/** One tool that an agent is offered. */
export interface ToolInfo {
  name: string;
  description?: string;
  /** The JSON Schema of its arguments. */
  parameters?: unknown;
  /** MCP's `readOnlyHint`, where the server gives one. */
  readOnly?: boolean;
}

export function field(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>)[key] : undefined;
}

/**
 * The tools of an MCP `tools/list` reply, or of an OpenAI, Anthropic or Converse request: the list alone, or the
 * object that holds it. Anything else gives `undefined`.
 */
export function readToolList(json: unknown): ToolInfo[] | undefined {
  const holder = field(json, "result") ?? field(json, "toolConfig") ?? json;
  const entries = Array.isArray(holder) ? holder : (field(holder, "tools") ?? field(holder, "functions"));
  if (!Array.isArray(entries)) return undefined;
  const tools = entries.map(readTool).filter((tool) => tool !== undefined);
  return tools.length > 0 || entries.length === 0 ? tools : undefined;
}

/** Entries with no name, such as Converse's cache points, are no tools. */
export function readTool(entry: unknown): ToolInfo | undefined {
  if (field(entry, "role") !== undefined || field(entry, "messages") !== undefined) return undefined;
  const spec = field(entry, "toolSpec") ?? field(entry, "function") ?? field(entry, "custom") ?? entry;
  const name = field(spec, "name");
  if (typeof name !== "string" || name === "") return undefined;
  const description = field(spec, "description");
  const schema = field(spec, "inputSchema") ?? field(spec, "input_schema") ?? field(spec, "parameters");
  const annotations = field(spec, "annotations");
  const readOnly = field(annotations, "readOnlyHint") ?? (field(annotations, "destructiveHint") ? false : undefined);
  return {
    name,
    description: typeof description === "string" ? description : undefined,
    parameters: field(schema, "json") ?? schema,
    readOnly: typeof readOnly === "boolean" ? readOnly : undefined,
  };
}
