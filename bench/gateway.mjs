// 100 clients of 20 tenants on loopback, with RS256 tokens, the local store in a file and the audit log.
// Usage: node bench/gateway.mjs [--seconds 60]. It exits 1 if a record is lost or crosses, or if the heap grows.
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { drive, startServer, tokenFor } from "./gateway/load.mjs";
import { printTable } from "./measure.mjs";

const seconds = Number(parseArgs({ options: { seconds: { type: "string", default: "60" } } }).values.seconds);
if (!(seconds >= 1 && seconds <= 600)) throw new Error("--seconds takes a number from 1 to 600.");
const brief = Math.min(5, seconds / 6);

// The same users in every tenant, and names that begin with one another.
const tenants = Array.from({ length: 20 }, (_, at) => `north${at + 1}`);
const clients = tenants.flatMap((tenant) =>
  ["ann", "ann2", "ann/x", "Ann", "王伟"].map((sub) => ({
    name: `${tenant} ${sub}`,
    token: tokenFor({ tenant, sub, agent: "helper" }),
    sent: 0,
    saved: new Set(),
  })),
);

/** A made-up word that belongs to one fact of one client. */
const MARK = /zq[a-p]{12}/g;
function newMark({ name, sent }) {
  const hex = createHash("sha256").update(`${name} ${sent}`).digest("hex").slice(0, 12);
  return `zq${hex.replace(/./g, (digit) => "abcdefghijklmnop"[Number.parseInt(digit, 16)])}`;
}

function saving(turn) {
  return ["/v1/save", { session: "s1", turn: { reply: "Noted.", delivered: true, ...turn } }];
}

function queryOf({ latest }) {
  return { query: `like ${latest}` };
}

const REQUESTS = {
  "a turn that is skipped": () =>
    saving({ user: "When do you open?", steps: [{ tool: "hours", args: { day: "Monday" }, result: { opens: 9 } }] }),
  "a turn that is saved"(client) {
    client.latest = newMark(client);
    client.saved.add(client.latest);
    return saving({ user: `I like ${client.latest}.`, note: `The user likes ${client.latest}.` });
  },
  "a recall": (client) => ["/v1/recall/facts", queryOf(client)],
  "a recall over MCP"(client) {
    const params = { name: "search_user_preferences", arguments: queryOf(client) };
    return ["/mcp", { jsonrpc: "2.0", id: 1, method: "tools/call", params }];
  },
};
const [skip, save, recall, mcpRecall] = Object.values(REQUESTS);
const MIX = [save, skip, recall, skip, skip, recall, skip, mcpRecall, skip, skip];

const faults = { "not 200": 0, crossed: 0, lost: 0 };
async function check(server, client, [path, body]) {
  const { status, text } = await server.post(client.token, path, body);
  const marks = text.match(MARK) ?? [];
  if (status !== 200) faults["not 200"]++;
  faults.crossed += marks.filter((mark) => !client.saved.has(mark)).length;
  return marks;
}

const folder = mkdtempSync(join(tmpdir(), "memwarden-"));
const [constant, gateway] = [await startServer("constant"), await startServer("gateway", folder, tenants.join())];
try {
  const rows = [];
  async function measure(name, server, time, next) {
    const send = (client) => check(server, client, next(client, client.sent++));
    rows.push({ request: name, ...(await drive(server, clients, time, send)) });
  }
  const mixed = (client, count) => MIX[count % MIX.length](client);
  await measure("warm-up", gateway, brief, mixed);
  await measure("warm-up", constant, 0.5, skip);
  rows.length = 0;

  await measure("Hono answering with a constant", constant, brief, skip);
  const memory = [];
  async function sampleMemory() {
    for (const share of [0.25, 0.5, 0.75, 0.95]) {
      await sleep((share * seconds - (memory.at(-1)?.["after seconds"] ?? 0)) * 1000);
      const { heapUsed, rss } = await gateway.usage("memory");
      memory.push({ "after seconds": share * seconds, "heap MB": heapUsed / 1e6, "resident MB": rss / 1e6 });
    }
  }
  await Promise.all([measure("the mix: 6 skipped, 1 saved, 3 recalls", gateway, seconds, mixed), sampleMemory()]);
  for (const [name, next] of Object.entries(REQUESTS)) await measure(name, gateway, brief, next);

  for (const client of clients) {
    const listed = new Set(await check(gateway, client, ["/v1/list", {}]));
    faults.lost += [...client.saved].filter((mark) => !listed.has(mark)).length;
  }
  printTable("100 clients of 20 tenants", rows);
  printTable("The gateway's memory during the mix, after a collection", memory);
  printTable("Records", [{ saved: clients.reduce((sum, { saved }) => sum + saved.size, 0), ...faults }]);
  const hasGrown = memory.at(-1)["heap MB"] > memory[0]["heap MB"] * 1.2;
  if (hasGrown || Object.values(faults).some(Boolean)) process.exitCode = 1;
} finally {
  await Promise.all([constant.stop(), gateway.stop()]);
  rmSync(folder, { recursive: true });
}
