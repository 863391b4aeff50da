// What a message really deletes, through a session and with no help from the agent's model. It prints totals only.
// Usage: node bench/forgetting.mjs FILE, with lines of { lang, facts, message, goes }. `goes` holds indexes into `facts`.
import { readFileSync } from "node:fs";
import { createLocalStore } from "../packages/agentcore-local/dist/index.js";
import { createMemory } from "../packages/core/dist/index.js";
import { changesSomething } from "../packages/gates/dist/index.js";
import { parsePolicies } from "../packages/policy-schema/dist/parse.js";
import { printTable } from "./measure.mjs";

const store = await createLocalStore({ path: ":memory:", environment: "test" });
const memory = createMemory({ policies: parsePolicies({ "t.yaml": "version: 1\ntenant: t" }), store, audit() {} });
const lines = readFileSync(process.argv[2], "utf8").trim().split("\n").map(JSON.parse);

const outcomes = [];
for (const [at, { lang, facts, message, goes }] of lines.entries()) {
  const session = memory.session({ tenant: "t", user: `u${at}`, agent: "a", session: "s" });
  const held = async () => (await session.list()).records.map(({ id }) => id);
  const idsOfFact = [];
  for (const fact of facts) {
    const before = await held();
    await session.remember(fact);
    idsOfFact.push((await held()).filter((id) => !before.includes(id)));
  }
  const { asksForErasure = false } = await session.save({ user: message, reply: "OK.", delivered: true });
  const after = await held();
  const gone = idsOfFact.flatMap((ids, index) => (ids.some((id) => !after.includes(id)) ? index : []));
  const isTooMuch = asksForErasure || gone.some((index) => !goes.includes(index));
  const count = (measure, holds) => outcomes.push({ lang, measure, holds });
  if (goes.length === 0) count("near miss: something deleted", isTooMuch);
  else {
    count(
      "request: all that it names deleted",
      goes.every((index) => gone.includes(index)),
    );
    count("request: something else deleted", isTooMuch);
    count("request: the model's `outdated` is heeded", changesSomething(message));
  }
}
await memory.close();

function share(measure, language) {
  const all = outcomes.filter((outcome) => outcome.measure === measure && outcome.lang === language);
  return `${all.filter(({ holds }) => holds).length} of ${all.length}`;
}
const measures = [...new Set(outcomes.map(({ measure }) => measure))].sort();
printTable(
  "Forgetting",
  measures.map((measure) => ({ measure, English: share(measure, "en"), Chinese: share(measure, "zh") })),
);
