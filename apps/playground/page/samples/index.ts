import type { Turn } from "@memwarden/gates";
import type { Outline } from "../engine/checker.worker.js";
import type { Language } from "../words/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export interface Sample {
  name: string;
  turn: Omit<Turn, "delivered">;
}

/** Made-up turns in one language. Those that take a tool call whichever one the policy names. */
export interface SampleSet {
  recovery(tool: string): Sample;
  plain: Sample[];
  calling(tool: string): Sample;
}

const MOST_RULED_TOOLS = 3;

function nameFor(pattern: string, ending: string): string {
  return pattern.replace(/\*$/, ending);
}

export function samplesFor(language: Language, tools: Outline["tools"] = { ruled: [] }): Sample[] {
  const { recovery, plain, calling } = { en, zh }[language];
  return [
    recovery(nameFor(tools.sideEffect ?? "create_booking", "ticket")),
    ...plain,
    ...tools.ruled.slice(0, MOST_RULED_TOOLS).map((pattern) => calling(nameFor(pattern, "lookup"))),
  ];
}
