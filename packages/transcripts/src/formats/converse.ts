import { asFields, asList, asText, type Fields, isFields } from "../values.js";
import { call, type Part, result, resultValue } from "./parts.js";

/** Strands Agents keeps Converse's blocks, as classes that name their kind in `type`. */
export function conversePart(block: Fields, type: string): Part | undefined {
  const use = type === "toolUseBlock" ? block : block.toolUse;
  if (isFields(use)) return { call: call(use.toolUseId, use.name, use.input) };

  const back = type === "toolResultBlock" ? block : block.toolResult;
  if (isFields(back)) return { result: result(back.toolUseId, resultValue(back.content), back.status === "error") };

  const guarded = type === "guardContentBlock" ? block : block.guardContent;
  if (isFields(guarded)) {
    const { text, qualifiers } = asFields(guarded.text);
    // A grounding source is retrieved material, not the user's words.
    return asList(qualifiers).includes("grounding_source") ? undefined : { text: asText(text) };
  }

  const cited = type === "citationsBlock" ? block : (block.citationsContent ?? block.citations);
  if (!isFields(cited)) return undefined;
  const pieces = asList(cited.content).map((piece) => asText(asFields(piece).text));
  return { text: pieces.join("") };
}
