import type { TurnEvents } from "../events.js";
import { asText, type Fields, isFields, TranscriptError } from "../values.js";
import { anthropicPart } from "./anthropic.js";
import { conversePart } from "./converse.js";
import { chatExtras, chatResult, refusalPart } from "./openai.js";
import { type Part, type PartReader, textOf } from "./parts.js";
import { vercelPart } from "./vercel.js";

/** No two formats give one shape two meanings, so a block goes to the first reader that knows it. */
const PART_READERS: PartReader[] = [anthropicPart, conversePart, vercelPart, refusalPart];
/** Instructions that a harness puts into the user's message. */
const REMINDER = /<system-reminder>[\s\S]*?(?:<\/system-reminder>|$)/g;

/** A message that has a role. */
export function readChatMessage(message: Fields, events: TurnEvents): void {
  switch (asText(message.role)?.toLowerCase()) {
    case "system":
    case "developer":
      break;
    case "user":
    case "human":
      readUser(partsOf(message), events);
      break;
    case "assistant":
    case "ai":
      readAssistant(message, events);
      break;
    case "tool":
    case "function":
      emit(resultsOf(message), events);
      break;
    default:
      throw new TranscriptError("its role is none of system, developer, user, assistant and tool");
  }
}

function readUser(parts: Part[], events: TurnEvents): void {
  const results = parts.filter((part) => part.result);
  emit(results, events);
  const given = join(parts.map(({ text }) => text ?? "").filter((text) => text !== ""));
  const text = given.replace(REMINDER, "").trim();
  if (results.length === 0 && text !== "") events.user(text);
  // With no text at all and no result, the user sent only an image or a document.
  else if (text !== "" || (results.length === 0 && given === "")) events.aside(text);
}

function readAssistant(message: Fields, events: TurnEvents): void {
  const extras = chatExtras(message);
  const parts = message.content == null && message.parts == null ? [] : partsOf(message);
  // LangChain lists a call twice: as the provider's block, and in `tool_calls`.
  const listed = new Set(extras.map((part) => part.call?.id));
  emit([...parts.filter((part) => !(part.call?.id && listed.has(part.call.id))), ...extras], events);
}

function resultsOf(message: Fields): Part[] {
  if (message.tool_call_id !== undefined || !Array.isArray(message.content)) return [chatResult(message)];
  const parts = partsOf(message);
  const results = parts.filter((part) => part.result);
  return results.length === 0 && parts.length > 0 ? [chatResult(message)] : results;
}

/** Passes parts on in their order, with neighbouring texts as one. */
export function emit(parts: Part[], events: TurnEvents): void {
  const said: string[] = [];
  for (const { text, call, result } of parts) {
    if (text) said.push(text);
    if (call) {
      if (said.length > 0) events.assistant(join(said.splice(0)));
      events.toolCall(call);
    }
    if (result) events.toolResult(result);
  }
  if (said.length > 0) events.assistant(join(said));
}

/** Citations cut a sentence into blocks, which must not be pulled apart; other blocks must not be glued. */
function join(texts: string[]): string {
  if (texts.length <= 1) return texts[0] ?? "";
  const runsOn = (text: string, at: number): boolean =>
    at === 0 || /^[\s.,;:!?)，。；：！？]/.test(text) || texts[at - 1]?.endsWith(" ") === true;
  return texts.map((text, at) => (runsOn(text, at) ? text : `\n${text}`)).join("");
}

function partsOf(message: Fields): Part[] {
  const content = message.parts ?? message.content;
  if (typeof content === "string") return [{ text: content }];
  if (!Array.isArray(content)) throw new TranscriptError("its content is neither text nor a list of blocks");
  return content.map(partOf).filter((part) => part !== undefined);
}

function partOf(block: unknown): Part | undefined {
  if (typeof block === "string") return { text: block };
  if (!isFields(block)) throw new TranscriptError("a block of its content is neither text nor an object");
  const text = textOf(block);
  if (text !== undefined) return { text };
  for (const read of PART_READERS) {
    const part = read(block, asText(block.type) ?? "");
    if (part) return part;
  }
  return undefined;
}
