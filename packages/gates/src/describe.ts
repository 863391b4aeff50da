import type { Condition } from "./options/settings.js";

const PHRASES = [
  ["note", "the model left a note", "the model left no note"],
  ["side_effect", "a tool with side effects was called", "no tool with side effects was called"],
  ["tool_failed", "a tool call failed", "no tool call failed"],
  ["notable", "the model reported a notable execution", "the model reported nothing notable"],
  ["skill_loaded", "a Skill was loaded", "no Skill was loaded"],
] as const;

const MAX_NAMES_SHOWN = 4;

function anyOf(names: string[]): string {
  if (names.length <= MAX_NAMES_SHOWN) return names.join(" or ");
  return `${names.slice(0, MAX_NAMES_SHOWN - 1).join(", ")} or one of ${names.length - MAX_NAMES_SHOWN + 1} more`;
}

/** A condition in plain words, such as "no Skill was loaded and 2 or more business calls were made". */
export function describeCondition(when: Condition): string {
  const parts: string[] = PHRASES.filter(([key]) => when[key] !== undefined).map(([key, yes, no]) =>
    when[key] ? yes : no,
  );
  if (when.min_tools) parts.push(`${when.min_tools} or more business calls were made`);
  if (when.tool) parts.push(`${anyOf(when.tool)} was called`);
  if (when.agent) parts.push(`the agent is ${anyOf(when.agent)}`);
  if (when.classification) parts.push(`the turn is classified ${anyOf(when.classification)}`);
  return parts.join(" and ") || "it applies to every turn";
}
