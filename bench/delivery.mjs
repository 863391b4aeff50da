// node bench/delivery.mjs [--seconds 20] [--turns 10000] [--only throughput|faults]
// Everything runs against the local server on loopback. Quotas are in real time, so these rates are by the clock.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { applyMemories, createAgentCoreStore } from "../packages/adapter-agentcore/dist/index.js";
import { startLocalServer } from "../packages/agentcore-local/dist/index.js";
import { createMemory, createPlanner, layoutOf } from "../packages/core/dist/index.js";
import { createOutbox } from "../packages/operations/dist/outbox/index.js";
import { parsePolicies } from "../packages/policy-schema/dist/parse.js";
import { runChaos } from "../tests/delivery/chaos.mjs";
import { printTable } from "./measure.mjs";

process.env.AWS_EC2_METADATA_DISABLED = "true";
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
const requireAsAdapter = createRequire(new URL("../packages/adapter-agentcore/", import.meta.url));
const { BedrockAgentCore } = requireAsAdapter("@aws-sdk/client-bedrock-agentcore");

const text = { type: "string" };
const { values } = parseArgs({ options: { seconds: text, turns: text, only: text, data: text } });
/** The server's buckets start full, so the first seconds carry more than the quota. */
const WARM_UP_MS = 3000;
const MEASURE_MS = Number(values.seconds ?? 20) * 1000;
const USERS_AT_ONCE = 40;
const TURN = {
  user: "Please cancel my Friday class.",
  reply: "It is cancelled.",
  delivered: true,
  steps: [{ tool: "cancel_class", args: { day: "Friday" }, result: { success: true } }],
};

/** Two IngestData calls a turn with the SDK's defaults, each tried until it is accepted. */
function plainDualWrite({ policies, memoryId, region, clientConfig }) {
  const client = new BedrockAgentCore({ region, ...clientConfig });
  const planner = createPlanner(policies.get("acme"));
  let isOpen = true;
  async function save(identity) {
    for (const { actorId, sessionId, messages } of planner.plan(identity, TURN).writes) {
      const payload = messages.map(({ role, text }) => ({ conversational: { role, content: { text } } }));
      const input = { memoryId, actorId, sessionId, contentTimestamp: new Date(), source: { inline: { payload } } };
      while (isOpen && !(await client.ingestData(input).catch(unlessThrottled))) await sleep(200);
    }
  }
  async function close() {
    isOpen = false;
  }
  return { save, close };
}

function unlessThrottled(error) {
  if (error.name !== "ThrottledException") throw error;
}

function governed({ policies, region, clientConfig }, outbox) {
  const store = createAgentCoreStore({ environment: "test", region, clientConfig });
  const memory = createMemory({ policies, store, outbox });
  async function save(identity) {
    while (outbox && (await outbox.status()).waiting > 400) await sleep(100);
    await memory.session(identity).save(TURN);
  }
  return { save, close: () => memory.close() };
}

function withOutbox(deployment) {
  return governed(deployment, createOutbox({ path: join(deployment.folder, "outbox.db") }));
}

/** The slope of a least-squares line through the times, which bursts at the window's edges don't tilt. */
function perSecond(times) {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const middle = (times.length - 1) / 2;
  const covariance = times.reduce((sum, time, count) => sum + (time - mean) * (count - middle), 0);
  return (1000 * covariance) / times.reduce((sum, time) => sum + (time - mean) ** 2, 0);
}

/** Each turn is another user's, and counts once the server has accepted both of its writes. */
async function measure(delivery, start) {
  const yaml = `version: 1\ntenant: acme\ntools: { side_effects: [cancel_class] }\nstore: { delivery: ${delivery} }`;
  const policies = parsePolicies({ "acme.yaml": yaml });
  const server = await startLocalServer({ path: ":memory:", quotas: true, extract: async () => [] });
  const region = "us-east-1";
  const clientConfig = { endpoint: server.url, credentials: { accessKeyId: "local", secretAccessKey: "local" } };
  const layouts = [...policies.values()].map(layoutOf);
  const [{ id: memoryId }] = await applyMemories(layouts, { environment: "test", region, clientConfig });
  const folder = mkdtempSync(join(tmpdir(), "memwarden-"));
  const contestant = start({ policies, memoryId, region, clientConfig, folder });

  const accepted = { personal: 0, shared: 0 };
  const counts = { "429s": 0, "users' events": 0 };
  const times = [];
  const from = performance.now() + WARM_UP_MS;
  const isRunning = () => performance.now() < from + MEASURE_MS;
  server.service.on("request", ({ operation, status, input }) => {
    if (status === 429) counts["429s"]++;
    if (status >= 300 || (operation !== "IngestData" && operation !== "CreateEvent")) return;
    const [pool, other] = input.actorId.endsWith(":shared_experience")
      ? ["shared", "personal"]
      : ["personal", "shared"];
    if (pool === "personal" && operation === "CreateEvent") counts["users' events"]++;
    if (++accepted[pool] <= accepted[other] && performance.now() > from && isRunning()) times.push(performance.now());
  });
  let users = 0;
  const savers = Array.from({ length: USERS_AT_ONCE }, async () => {
    while (isRunning())
      await contestant.save({ tenant: "acme", user: `user-${users++}`, agent: "helper", session: "s" });
  });
  await sleep(WARM_UP_MS + MEASURE_MS);
  if (start === plainDualWrite) await contestant.close();
  await Promise.all(savers);
  await contestant.close();
  await server.close();
  rmSync(folder, { recursive: true });
  return { rate: perSecond(times), counts };
}

if (values.only !== "faults") {
  const contestants = [
    ["plain dual write", "ingest", plainDualWrite],
    ["`ingest`", "ingest", governed],
    ["`ingest`, outbox", "ingest", withOutbox],
    ["`ingest_or_event`", "ingest_or_event", governed],
    ["`ingest_or_event`, outbox", "ingest_or_event", withOutbox],
  ];
  const rows = [];
  for (const [name, delivery, start] of contestants) {
    const { rate, counts } = await measure(delivery, start);
    rows.push({
      delivery: name,
      "turns a second": rate,
      ratio: rate / (rows[0]?.["turns a second"] ?? rate),
      ...counts,
    });
  }
  printTable("Turns with a shared copy, under AgentCore's request quotas", rows);
}

if (values.only !== "throughput") {
  const turns = Number(values.turns ?? 10_000);
  const rows = [];
  for (const outbox of [true, false]) {
    const result = await runChaos({ turns, killEvery: 400, seed: 20_270_102, withOutbox: outbox });
    const exact = Object.entries(result).map(([key, count]) => [key, count.toLocaleString("en")]);
    rows.push({ outbox: outbox ? "yes" : "no", ...Object.fromEntries(exact) });
    if (result.lost + result.doubled > 0) process.exitCode = 1;
  }
  printTable(`${turns.toLocaleString("en")} turns with 429s, 500s, lost and late replies, and random kills`, rows);
}
