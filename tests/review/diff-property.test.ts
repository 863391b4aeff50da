import { diffPolicies } from "@memwarden/conformance";
import { createPlanner } from "@memwarden/core";
import { checkPolicies } from "@memwarden/policy-schema/parse";
import fc from "fast-check";
import { expect, test } from "vitest";
import { referenceRead, referenceWrite } from "./reference.js";

const RUNS = Number(process.env.DIFF_RUNS ?? 70);
const SEED = Number(process.env.DIFF_SEED ?? 7);
const CLASSES = ["public", "internal", "restricted"];
const SCOPES = ["private", "team", "global"];
const AGENTS = ["ann", "bob", "stranger"];
const TOOLS = ["pay", "pay_later", "look", "other", "mcp__bank__look"];

const one = (...values) => fc.constantFrom(...values);
const some = (values, minLength = 0) => fc.subarray(values, { minLength, maxLength: 2 });
const sparse = (keys, most) =>
  fc
    .subarray(Object.keys(keys), { maxLength: most })
    .chain((chosen) => fc.record(Object.fromEntries(chosen.map((key) => [key, keys[key]]))));
const patterns = (minLength) => some(["pay", "pay*", "look", "mcp__bank__*"], minLength);
const when = sparse(
  {
    note: fc.boolean(),
    side_effect: fc.boolean(),
    tool_failed: fc.boolean(),
    skill_loaded: fc.boolean(),
    min_tools: one(1, 2),
    tool: patterns(1),
    agent: some(["ann", "bob"], 1),
    classification: some(CLASSES, 1),
  },
  2,
);
const labels = sparse({ memory_scope: one(...SCOPES), data_classification: one(...CLASSES) }, 2);
const gateRule = fc.record({ when, save: one("personal", "shared", "never") });
const agent = sparse(
  { team: one("red", "blue"), labels, allowed_classifications: some(CLASSES), reads_every_scope: fc.boolean() },
  3,
);

/** Each setting that a generated policy may have, by its path. */
const SETTINGS = {
  "tools.side_effects": patterns(),
  "tools.ignore": patterns(),
  "tools.handoff": patterns(),
  "tools.skills": patterns(),
  "gates.reply_types": some(["normal", "handoff", "silent"], 1),
  "gates.rules.noted": fc.option(gateRule, { freq: 2 }),
  "gates.rules.failure": fc.option(gateRule, { freq: 2 }),
  "gates.rules.first": gateRule,
  "gates.rules.second": fc.record({ when: fc.record({ tool: patterns(1) }), save: one("personal", "shared", "never") }),
  "labels.default": labels,
  "labels.rules.first": fc.record({ when, set: labels }),
  "labels.rules.second": fc.record({ when, set: labels }),
  "agents.ann": agent,
  "agents.bob": agent,
  "read.default_limits.allowed_classifications": some(CLASSES),
  "namespaces.unlabelled": labels,
  "shared.enabled": fc.boolean(),
};

function resolve(settings) {
  const policy = { version: 1, tenant: "acme" };
  for (const [path, value] of Object.entries(settings)) {
    const keys = path.split(".");
    const parent = keys.slice(0, -1).reduce((map, key) => Object.assign(map, { [key]: map[key] ?? {} })[key], policy);
    parent[keys.at(-1)] = value;
  }
  return checkPolicies({ "acme.yaml": JSON.stringify(policy) }).files;
}

const pairs = fc
  .tuple(sparse(SETTINGS, 9), sparse(SETTINGS, 2), fc.boolean())
  .map(([settings, edit, swap]) => (swap ? [{ ...settings, ...edit }, settings] : [settings, { ...settings, ...edit }]))
  .filter((pair) => pair.every((settings) => resolve(settings).length > 0));

const product = (...lists) =>
  lists.reduce((all, list) => all.flatMap((part) => list.map((more) => ({ ...part, ...more }))));
const calls = TOOLS.flatMap((tool) => [true, false].map((ok) => ({ tool, ok })));
const steps = [[], ...calls.flatMap((first, at) => [[first], ...calls.slice(at).map((second) => [first, second])])];
const TURNS = product(
  steps.map((steps) => ({ user: "Hello", reply: "Done", delivered: true, steps })),
  [{}, { note: "Prefers window seats." }],
  [{}, { skillLoaded: true }, { notable: true }],
  [{}, { replyType: "handoff" }, { replyType: "silent" }],
  [{}, ...["internal", "restricted"].map((data_classification) => ({ labels: { data_classification } }))],
);
const RECORDS = [
  undefined,
  ...product(
    SCOPES.map((memory_scope) => ({ memory_scope })),
    CLASSES.map((data_classification) => ({ data_classification })),
    ["ann", "bob", "red", "blue"].map((owner) => ({ owner })),
  ),
];

/** The directions in which trying every turn and every read finds the two policies to differ. */
function bruteForce(before, after) {
  const found = new Map();
  const note = (was, is, input) => was !== is && found.set(is > was ? "widening" : "narrowing", input);
  for (const agent of AGENTS) {
    for (const record of RECORDS)
      note(referenceRead(before, agent, record), referenceRead(after, agent, record), record);
    for (const turn of TURNS) {
      const [was, is] = [referenceWrite(before, agent, turn), referenceWrite(after, agent, turn)];
      note(was.save, is.save, turn);
      if (!was.save || !is.save) continue;
      note(was.scope, is.scope, turn);
      note(was.openness, is.openness, turn);
      for (const [at, stored] of was.calls.entries()) note(stored, is.calls[at], turn);
    }
  }
  return found;
}

test("the reference evaluator agrees with the production planner", () => {
  const turns = fc.array(one(...TURNS), { minLength: 10, maxLength: 10 });
  const property = fc.property(pairs, one(...AGENTS), turns, ([settings], agent, turns) => {
    const [{ policy }] = resolve(settings);
    const planner = createPlanner(policy);
    for (const turn of turns) {
      const { save, scope, openness } = referenceWrite(policy, agent, turn);
      let plan = { writes: [] };
      try {
        plan = planner.plan({ tenant: "acme", user: "kim", agent, session: "s" }, turn);
      } catch (error) {
        expect(error.name).toBe("AccessError");
      }
      expect(plan.writes.length).toBe(save);
      if (save)
        expect(plan.labels).toEqual({ memory_scope: SCOPES[scope], data_classification: CLASSES[2 - openness] });
    }
  });
  fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test("the diff reports a widening or a narrowing wherever brute force finds one", () => {
  let differing = 0;
  const property = fc.property(pairs, (pair) => {
    const [base, head] = pair.map(resolve);
    const reported = diffPolicies(base, head).changes.map(({ effect }) => effect);
    const found = bruteForce(base[0].policy, head[0].policy);
    for (const [effect, input] of found) expect(reported, JSON.stringify(input)).toContain(effect);
    if (found.size > 0) differing++;
  });
  fc.assert(property, { seed: SEED, numRuns: RUNS });
  expect(differing).toBeGreaterThan(RUNS / 4);
});

test("every change that the diff reports about a turn or a read has an example that the planner treats differently", () => {
  const property = fc.property(pairs, (pair) => {
    const { changes } = diffPolicies(...pair.map(resolve));
    for (const { effect, summary, example } of changes) {
      // An agent that reads all or nothing still writes for its team, which only another agent's read would show.
      if (effect === "neutral" || / with the team /.test(summary)) continue;
      expect(example?.before, summary).not.toEqual(example?.after);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 3 * RUNS });
});
