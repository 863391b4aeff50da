import { createGate } from "@memwarden/gates";
import fc from "fast-check";
import { expect, test } from "vitest";

/** The policy format read as plainly as it can be: no compiling, no caches, no shortcuts. */
function referenceDecision({ tools, gates }, turn, context) {
  const bare = (name) => name.replace(/^mcp__.+?__/, "");
  const fits = (pattern, name) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern);
  const listed = (list, { tool }) => list.some((pattern) => fits(pattern, tool) || fits(pattern, bare(tool)));
  const other = [...tools.ignore, ...tools.skills, ...tools.handoff, "report_turn"];
  const business = turn.steps.filter((step) => !listed(other, step));
  const facts = {
    note: (turn.note ?? "").trim() !== "",
    notable: turn.notable === true,
    side_effect: business.some((step) => listed(tools.side_effects, step)),
    tool_failed: business.some((step) => !(step.ok ?? step.result !== "Error: no")),
    skill_loaded: turn.skillLoaded === true || turn.steps.some((step) => listed(tools.skills, step)),
  };
  const holds = ({ when, save }) =>
    Object.entries(when).every(([key, wanted]) => {
      if (key === "min_tools") return business.length >= wanted;
      if (key === "tool") return (save === "never" ? turn.steps : business).some((step) => listed(wanted, step));
      return key in facts ? facts[key] === wanted : wanted.includes(context[key]);
    });

  const type = turn.steps.some((step) => listed(tools.handoff, step)) ? "handoff" : (turn.replyType ?? "normal");
  if (!turn.delivered || !gates.reply_types.includes(type)) return { save: "none" };
  for (const save of ["never", "shared", "personal"]) {
    const names = Object.keys(gates.rules).sort();
    const rule = names.find((name) => gates.rules[name].save === save && holds(gates.rules[name]));
    if (rule) return { save: save === "never" ? "none" : save, rule };
  }
  return { save: "none" };
}

const NAMES = ["pay", "pay_bill", "ply", "get", "查询", "Skill", "mcp__bank__pay", "mcp__crm__get", "report_turn"];
const patterns = fc.array(fc.constantFrom(...NAMES, "pay*", "g*", "查*", "mcp__bank__*", "*"), { maxLength: 2 });
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant([]), weight: 2 }, arbitrary);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const flag = fc.boolean();
const mostly = (usual, ...others) => fc.constantFrom(usual, usual, usual, usual, ...others);
const condition = fc
  .tuple(
    fc.record({
      note: flag,
      notable: flag,
      side_effect: flag,
      tool_failed: flag,
      skill_loaded: flag,
      min_tools: fc.nat(3),
      tool: patterns,
      agent: fc.subarray(["sales", "billing"]),
      classification: fc.subarray(["internal", "restricted"]),
    }),
    fc.array(fc.nat(8), { maxLength: 3 }),
  )
  .map(([all, picks]) => Object.fromEntries(Object.entries(all).filter((_, index) => picks.includes(index))));
const policies = fc.record({
  hash: fc.constant("resolved"),
  tools: fc.record({
    side_effects: patterns,
    ignore: rarely(patterns),
    skills: rarely(patterns),
    handoff: rarely(patterns),
  }),
  gates: fc.record({
    reply_types: mostly(["normal"], ["normal", "handoff"], ["silent"]),
    rules: fc.dictionary(
      fc.constantFrom("a", "b", "B", "10", "9"),
      fc.record({ when: condition, save: fc.constantFrom("never", "shared", "personal") }),
    ),
  }),
});
const steps = fc.record({
  tool: fc.constantFrom(...NAMES),
  ok: fc.constantFrom(true, false, null, undefined),
  result: fc.constantFrom("fine", "Error: no", undefined),
});
const turns = fc.record({
  delivered: mostly(true, false),
  replyType: mostly(undefined, "normal", "silent"),
  note: fc.constantFrom(undefined, " ", "Likes tea"),
  notable: flag,
  skillLoaded: mostly(undefined, true),
  steps: fc.array(steps, { maxLength: 5 }),
});
const contexts = some({ agent: fc.constantFrom("sales", "billing"), classification: fc.constant("restricted") });

test("the gate agrees with a naive evaluator, in whatever order the rules are written", () => {
  const outcomes = new Set();
  const agrees = fc.property(policies, fc.array(turns, { minLength: 5 }), contexts, (policy, batch, context) => {
    const reversed = Object.fromEntries(Object.entries(policy.gates.rules).reverse());
    for (const gate of [createGate(policy), createGate({ ...policy, gates: { ...policy.gates, rules: reversed } })]) {
      for (const turn of batch) {
        const { reason: _, ...decision } = gate.decide(turn, context);
        expect(decision).toEqual(referenceDecision(policy, turn, context));
        outcomes.add(`${decision.save} ${decision.rule !== undefined}`);
      }
    }
  });
  fc.assert(agrees, { seed: 7, numRuns: 1000 });
  expect([...outcomes].sort()).toEqual(["none false", "none true", "personal true", "shared true"]);
});
