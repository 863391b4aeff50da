import type {
  Citation,
  ContentBlock,
  ConverseStreamOutput,
  Message,
  ToolUseBlock,
} from "@aws-sdk/client-bedrock-runtime";

interface Pieces {
  start?: NonNullable<ConverseStreamOutput["contentBlockStart"]>["start"];
  deltas: NonNullable<NonNullable<ConverseStreamOutput["contentBlockDelta"]>["delta"]>[];
}

/** Rebuilds the assistant's message from ConverseStream's events, in the form that the next request needs. */
export class MessageAssembler {
  readonly #blocks = new Map<number, Pieces>();

  add({ contentBlockStart, contentBlockDelta }: ConverseStreamOutput): void {
    const event = contentBlockStart ?? contentBlockDelta;
    if (!event) return;
    const index = event.contentBlockIndex ?? 0;
    const pieces = this.#blocks.get(index) ?? { deltas: [] };
    this.#blocks.set(index, pieces);
    if (contentBlockStart) pieces.start = contentBlockStart.start;
    if (contentBlockDelta?.delta) pieces.deltas.push(contentBlockDelta.delta);
  }

  message(): Message {
    const inOrder = [...this.#blocks].sort(([a], [b]) => a - b);
    return { role: "assistant", content: inOrder.flatMap(([, pieces]) => blockOf(pieces) ?? []) };
  }
}

function blockOf({ start, deltas }: Pieces): ContentBlock | undefined {
  if (start?.toolUse) {
    return { toolUse: { ...start.toolUse, input: parseInput(deltas.map(({ toolUse }) => toolUse?.input).join("")) } };
  }
  if (start?.toolResult) {
    return { toolResult: { ...start.toolResult, content: deltas.flatMap(({ toolResult }) => toolResult ?? []) } };
  }
  const thoughts = deltas.flatMap(({ reasoningContent }) => reasoningContent ?? []);
  if (thoughts.length > 0) {
    const redacted = thoughts.flatMap(({ redactedContent }) => redactedContent ?? []);
    if (redacted.length > 0) return { reasoningContent: { redactedContent: Buffer.concat(redacted) } };
    const signature = thoughts.map((thought) => thought.signature).join("") || undefined;
    return { reasoningContent: { reasoningText: { text: thoughts.map(({ text }) => text).join(""), signature } } };
  }
  const text = deltas.map((delta) => delta.text).join("");
  const citations = deltas.flatMap(({ citation }) => citation ?? []) as Citation[];
  if (citations.length > 0) return { citationsContent: { content: [{ text }], citations } };
  // Converse refuses a blank text block in a later request.
  return text.trim() === "" ? undefined : { text };
}

/** Input that a token limit cut off stays text: the recorder knows not to store that. */
function parseInput(json: string): ToolUseBlock["input"] {
  try {
    return JSON.parse(json || "{}");
  } catch {
    return json;
  }
}
