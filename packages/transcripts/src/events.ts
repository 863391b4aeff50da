export interface ToolCall {
  id?: string;
  tool: string;
  /** An object, or its JSON. */
  args?: unknown;
  /** A sub-agent made the call. It leaves the reply as it is, and its result needs the same `id`. */
  delegated?: boolean;
}

export interface ToolResult {
  /** Without one, the result goes to the oldest call that has none yet. */
  id?: string;
  result?: unknown;
  /** A verdict that wins over anything in `result`. Leave it out when all you know is that the call returned. */
  ok?: boolean | null;
}

/** What a message can say, whatever its format. */
export interface TurnEvents {
  user(text: string): void;
  /** User input that travels with tool results, or holds no text: it need not start a turn. */
  aside(text: string): void;
  assistant(text: string): void;
  toolCall(call: ToolCall): void;
  toolResult(result: ToolResult): void;
  /** The agent's run ended well. `reply` counts only if the assistant said nothing itself. */
  finish(reply: string): void;
  /** The run was cut short, so what the assistant last said is no final reply. */
  abort(): void;
}
