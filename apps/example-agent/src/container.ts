// The entry point of the AgentCore Runtime container. The README lists its environment variables.
import { serve } from "@hono/node-server";
import { createAgentCoreStore } from "@memwarden/adapter-agentcore";
import { createLocalStore } from "@memwarden/agentcore-local";
import { createMemory } from "@memwarden/core";
import { loadPolicies } from "@memwarden/policy-schema";
import { openModel } from "./model.js";
import { EXAMPLE_POLICIES } from "./policies.js";
import { createRuntimeApp } from "./runtime.js";

const { HOST = "127.0.0.1", PORT = "8080", MODEL_ID, MEMWARDEN_ENVIRONMENT: environment } = process.env;
const store = environment
  ? createAgentCoreStore({ environment })
  : await createLocalStore({ path: ".memwarden/memory.db" });
const memory = createMemory({ policies: await loadPolicies(EXAMPLE_POLICIES), store });
const model = openModel(MODEL_ID);

const server = serve(
  { fetch: createRuntimeApp(memory, model).fetch, hostname: HOST, port: Number(PORT) },
  ({ port }) => {
    console.log(`Listening on http://${HOST}:${port}. The model is ${model.description}.`);
  },
);
process.once("SIGTERM", () => server.close(() => memory.close()));
