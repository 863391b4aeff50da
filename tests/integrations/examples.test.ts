import { it } from "vitest";
import { expectExampleToRun } from "./example.js";

it.each(["claude-agent-sdk", "converse", "langgraph", "vercel-ai"])("the %s example runs", (name) =>
  expectExampleToRun(name),
);
