// A gate decision, with its reason, beside two policy engines that are given the same four default rules.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import opa from "@open-policy-agent/opa-wasm";
import { LogicEngine } from "json-logic-engine";
import { createGate } from "../packages/gates/dist/index.js";
import { printTable, race } from "./measure.mjs";

const TURNS = 1000;
const READS = ["get_user", "search_flights", "get_reservation", "list_courses", "get_balance", "search_docs"];
const WRITES = ["create_order", "cancel_reservation", "update_profile", "send_voucher", "grant_credit", "link_card"];

let seed = 20_270_102;
function random(below) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
}

/** Turns of 0 to 12 steps, passed through JSON so that their strings are as a server would receive them. */
function makeTurns(sideEffects) {
  const step = () => ({
    tool: random(12) === 0 ? sideEffects[random(sideEffects.length)] : READS[random(READS.length)],
    args: {},
    ok: random(25) !== 0,
  });
  const turn = () => ({
    user: "Hello",
    reply: "Done",
    delivered: random(20) !== 0,
    replyType: random(15) === 0 ? "handoff" : "normal",
    note: random(8) === 0 ? "Prefers mornings" : "",
    notable: random(15) === 0,
    steps: Array.from({ length: random(13) }, step),
  });
  return JSON.parse(JSON.stringify(Array.from({ length: TURNS }, turn)));
}

function jsonLogic(sideEffects) {
  const anyStep = (test) => ({ some: [{ var: "steps" }, test] });
  const rules = [
    { "!!": [{ var: "note" }] },
    { var: "notable" },
    anyStep({ in: [{ var: "tool" }, { preserve: sideEffects }] }),
    anyStep({ "===": [{ var: "ok" }, false] }),
  ];
  const admitted = { "===": [{ var: "replyType" }, "normal"] };
  return new LogicEngine().build({ and: [{ var: "delivered" }, admitted, { or: rules }] });
}

async function opaWasm(sideEffects) {
  const folder = mkdtempSync(join(tmpdir(), "memwarden-bench-"));
  try {
    const rego = `package gate
      side_effects := {${sideEffects.map((tool) => JSON.stringify(tool))}}
      default save := false
      save if { input.delivered; input.replyType == "normal"; worth_it }
      worth_it if input.note != ""
      worth_it if input.notable
      worth_it if side_effects[input.steps[_].tool]
      worth_it if input.steps[_].ok == false`;
    writeFileSync(join(folder, "gate.rego"), rego);
    execFileSync("opa", ["build", "-t", "wasm", "-e", "gate/save", "gate.rego"], { cwd: folder });
    execFileSync("tar", ["-xzf", "bundle.tar.gz"], { cwd: folder, stdio: "ignore" });
    const policy = await opa.loadPolicy(readFileSync(join(folder, "policy.wasm")));
    return (turn) => policy.evaluate(turn)[0].result;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each contestant gets a loop of its own, as it would in an application: a shared one would slow them unevenly. */
function loopOver(turns, saves) {
  const body = "return () => { let saved = 0; for (const turn of turns) if (saves(turn)) saved++; return saved; }";
  return new Function("turns", "saves", `${body} // ${random(1e9)}`)(turns, saves);
}

const hasOpa = !spawnSync("opa", ["version"]).error;
if (!hasOpa) console.log("OPA is skipped: there is no `opa` on PATH to compile its policy to wasm.");

const rows = [];
for (const listed of [4, 100, 1000]) {
  const sideEffects = Array.from({ length: listed }, (_, index) => `${WRITES[index % WRITES.length]}_${index}`);
  const turns = makeTurns(sideEffects);
  const gate = createGate({ tools: { side_effects: sideEffects } });
  const engines = { memwarden: (turn) => gate.decide(turn).save !== "none", jsonLogic: jsonLogic(sideEffects) };
  if (hasOpa) engines.opa = await opaWasm(sideEffects);
  for (const [name, saves] of Object.entries(engines)) {
    if (turns.some((turn) => Boolean(saves(turn)) !== engines.memwarden(turn))) throw new Error(`${name} disagrees`);
  }
  const loops = Object.entries(engines).map(([name, saves]) => [name, loopOver(turns, saves)]);
  const time = await race(Object.fromEntries(loops));
  rows.push({
    "listed tools": listed,
    "memwarden, ns": (time.memwarden * 1000) / TURNS,
    "json-logic-engine, ns": (time.jsonLogic * 1000) / TURNS,
    "x json-logic": time.jsonLogic / time.memwarden,
    "OPA wasm, ns": hasOpa ? (time.opa * 1000) / TURNS : "skipped",
    "x OPA": hasOpa ? time.opa / time.memwarden : "skipped",
  });
}
printTable("A gate decision (the peers return a bare boolean)", rows);

// The peers above are told which calls failed. Here the gate has to read that from a successful JSON result.
const gate = createGate();
const sizes = [];
for (const records of [1, 100, 10_000]) {
  const flight = (_, index) => ({ flight: `XY${index}`, status: "available", error: null, prices: { economy: index } });
  const result = JSON.stringify({ flights: Array.from({ length: records }, flight) });
  const turn = { user: "", reply: "", delivered: true, steps: [{ tool: "search_flights", result }] };
  const times = (work) => () => {
    for (let count = 0; count < 10_000 / records; count++) work();
  };
  const time = await race({ decide: times(() => gate.decide(turn)), parse: times(() => JSON.parse(result)) });
  sizes.push({
    bytes: result.length,
    "decision, µs": (time.decide * records) / 10_000,
    "x JSON.parse": time.parse / time.decide,
  });
}
printTable("A decision that has to read a result", sizes);
