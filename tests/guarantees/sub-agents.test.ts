import { toTurns } from "@memwarden/core";
import { expect, test } from "vitest";
import { openMemory, policiesOf, trajectoryOf, turn } from "../support/memory.js";

const POLICY = `tools: { side_effects: [book], handoff: [transfer], report: { tool: send, reply: text } }
gates: { rules: { medical: { when: { tool: ["clinic_*"] }, save: never } } }
labels: { rules: { kyc: { when: { tool: ["kyc_*"], tool_failed: true }, set: { data_classification: restricted } } } }`;
const BOOK = { tool: "book", ok: true };
const bySubagent = (tool, ok = true) => ({ tool, ok, delegated: true });

test.each([
  ["a `never` rule", bySubagent("mcp__care__clinic_lookup"), { status: "skipped", rule: "medical" }],
  ["a hand-off", bySubagent("transfer"), { status: "skipped" }],
  ["a label rule", bySubagent("kyc_check", false), { status: "saved", classification: "restricted" }],
])("%s sees a sub-agent's call", async (_, step, result) => {
  const { session } = await openMemory({ acme: POLICY });
  expect(await session().save(turn({ steps: [BOOK, step] }))).toMatchObject(result);
});

test("a sub-agent's calls admit no turn, and are in no trajectory", async () => {
  const { session, sent } = await openMemory({ acme: POLICY });
  const steps = [bySubagent("book"), bySubagent("search", false)];
  expect(await session().save(turn({ steps }))).toMatchObject({ status: "skipped" });
  await session().save(turn({ steps: [...steps, BOOK] }));
  expect(sent("IngestData").map(trajectoryOf)).toMatchObject([[BOOK], [BOOK]]);
});

test("a recorded sub-agent's call is a marked step, and leaves the reply alone", () => {
  const message = (type, content, parent_tool_use_id = null) => ({ type, message: { content }, parent_tool_use_id });
  const turns = toTurns([
    message("user", "Look it up."),
    message("assistant", "I have asked."),
    message("assistant", [{ type: "tool_use", id: "c", name: "clinic_lookup", input: {} }], "a"),
    message("user", [{ type: "tool_result", tool_use_id: "c", content: "found" }], "a"),
  ]);
  const steps = [{ tool: "clinic_lookup", result: "found", delegated: true }];
  expect(turns).toMatchObject([{ reply: "I have asked.", delivered: true, steps }]);
});

test("a recorded closing call that returned a failure delivered nothing", () => {
  const messages = [
    { role: "user", content: "Hello" },
    { role: "assistant", tool_calls: [{ id: "c", function: { name: "send", arguments: '{"text":"Hi"}' } }] },
    { role: "tool", tool_call_id: "c", content: '{"success":false}' },
  ];
  expect(toTurns(messages, policiesOf({ acme: POLICY }).get("acme"))).toMatchObject([{ delivered: false }]);
});
