import { createGate, type Gate } from "../gate.js";
import { failingResults, type SampleResult } from "./compare-tools.js";
import { type GateSettings, OWN_TOOLS } from "./settings.js";

export interface GateChange {
  effect: "widening" | "narrowing" | "neutral";
  /** The setting, from the top of a policy. */
  path: string[];
  summary: string;
}

type Pair = readonly [before: GateSettings, after: GateSettings];

/** The results that fail under one of the two policies and not under the other. */
export function disputedResults(pair: Pair): (SampleResult & { fails: boolean[] })[] {
  const signs = pair.map(({ tools }) => tools.failure);
  if (JSON.stringify(signs[0]) === JSON.stringify(signs[1])) return [];
  const judges = signs.map((failure) => createGate({ tools: { failure }, hash: "" }));
  const fails = (judge: Gate, result: unknown): boolean =>
    judge.trajectory({ user: "", reply: "", delivered: true, steps: [{ tool: "any", result }] })[0]?.ok === false;
  return signs
    .flatMap(failingResults)
    .map((sample) => ({ ...sample, fails: judges.map((judge) => fails(judge, sample.result)) }))
    .filter(({ fails }) => fails[0] !== fails[1]);
}

/** What changes in a turn once it is saved. Which turns are saved is for `turnSpace` to find. */
export function* compareGateSettings(before: GateSettings, after: GateSettings): Iterable<GateChange> {
  if (before.gates.volatile !== after.gates.volatile) {
    const keeps = after.gates.volatile === "keep";
    const summary = `Statements that go stale, such as a balance, are ${keeps ? "now" : "no longer"} stored and recalled`;
    yield { effect: keeps ? "widening" : "narrowing", path: ["gates", "volatile"], summary };
  }
  for (const { words, fails } of disputedResults([before, after])) {
    const summary = `A tool result that ${words} ${fails[1] ? "now" : "no longer"} counts as a failure`;
    yield { effect: "neutral", path: ["tools", "failure"], summary };
  }
  // A code is stored, in the shared pool too, so another field is another value let in.
  if (before.tools.failure.code !== after.tools.failure.code) {
    const summary = `The field \`${after.tools.failure.code}\` of a failed result is now stored as its error code`;
    yield { effect: "widening", path: ["tools", "failure", "code"], summary };
  }
  const [old, now] = [before, after].map(({ tools: { report } }) => {
    const parts = Object.entries(report ?? {}).filter(([key]) => key !== "tool");
    const names = parts.map(([key, argument]) => `${key} in \`${argument}\``).sort();
    return `\`${report?.tool ?? OWN_TOOLS.report}\`${names.length > 0 ? ` (${names.join(", ")})` : ""}`;
  });
  // The same holds for the argument that is stored as the note.
  if (old !== now) {
    const summary = `The model's report on a turn is now read from ${now}`;
    yield { effect: "widening", path: ["tools", "report"], summary };
  }
}
