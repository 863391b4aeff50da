// The server's side of the gateway benchmark, in a process of its own so that its CPU time and memory are its own.
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";

const [kind, folder, tenants] = process.argv.slice(2);

/** The gateway's own HTTP library, as it comes. */
async function constant() {
  const require = createRequire(new URL("../../packages/gateway/package.json", import.meta.url));
  const app = new (require("hono").Hono)().post("*", (call) => call.json({ status: "ok", records: [] }));
  const server = require("@hono/node-server").serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

async function gateway() {
  const { createLocalStore } = await import("../../packages/agentcore-local/dist/index.js");
  const { startGateway } = await import("../../packages/gateway/dist/index.js");
  const { createAuditLog } = await import("../../packages/operations/dist/index.js");
  const { parsePolicies } = await import("../../packages/policy-schema/dist/parse.js");
  const files = tenants.split(",").map((tenant) => [`${tenant}.yaml`, `version: 1\ntenant: ${tenant}`]);
  return startGateway({
    policies: { load: async () => parsePolicies(Object.fromEntries(files)) },
    // With an environment, all tenants share one Memory, which is the harder case for isolation.
    store: await createLocalStore({ path: join(folder, "memory.db"), environment: "test" }),
    audit: createAuditLog({ path: join(folder, "audit.jsonl") }),
    auth: { issuer: "bench", audience: "bench", key: process.env.BENCH_PUBLIC_KEY },
  });
}

const server = await { constant, gateway }[kind]();
process.on("message", (wanted) => {
  if (wanted === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpu: user + system, ...process.memoryUsage() });
});
process.once("disconnect", () => server.close());
process.send({ url: server.url });
