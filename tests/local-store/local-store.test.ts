import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { BedrockRuntime } from "@aws-sdk/client-bedrock-runtime";
import { createLocalStore } from "@memwarden/agentcore-local";
import { createMemory } from "@memwarden/core";
import { parsePolicies } from "@memwarden/policy-schema/parse";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bytesIn, clientsOf, folder, overHttp, provision } from "../../packages/agentcore-local/test/support.js";

const BIN = join(import.meta.dirname, "../../packages/cli/dist/bin.js");
const turn = (note) => ({
  user: "Hello",
  reply: "Noted.",
  delivered: true,
  note,
  steps: [{ tool: "look_up", args: {}, ok: true }],
});

async function open(options, rest = "") {
  const store = await createLocalStore(options);
  const memory = createMemory({ policies: parsePolicies({ "a.yaml": `version: 1\ntenant: acme-1\n${rest}` }), store });
  onTestFinished(() => memory.close());
  const as = (user) => memory.session({ tenant: "acme-1", user, agent: "helper", session: `chat-${user}` });
  const facts = async (user) => (await as(user).recallFacts("anything")).records.map(({ text }) => text).sort();
  return { store, memory, as, facts };
}

describe("provisioning", () => {
  test("records are kept when the policy later adds a strategy, an override or another Memory's name", async () => {
    const path = join(folder(), "store.db");
    await (await open({ path })).as("ann").save(turn("The user is a nurse."));
    const strategies = "{ facts: { kind: semantic, override: { model: m } }, digest: { kind: summary } }";
    const later = await open({ path }, `store: { memory: { test: renamed }, strategies: ${strategies} }`);
    expect(await later.facts("ann")).toEqual(["The user is a nurse."]);
    expect((await later.store.describe("acme-1")).strategies.map(({ type }) => type)).toContain("SUMMARIZATION");
  });

  test("stores that start together on one file all open it, new or changed", async () => {
    const path = join(folder(), "store.db");
    for (const rest of ["", "store: { strategies: { digest: { kind: summary } } }"]) {
      const stores = await Promise.all([1, 2, 3].map(() => open({ path }, rest)));
      await Promise.all(stores.map(({ as }, at) => as("ann").save(turn(`The user owns boat ${at}.`))));
      expect(await stores[0].facts("ann")).toHaveLength(3);
    }
  });

  test("with an environment, a real account's Memory id stands for its name", async () => {
    const { store, facts } = await open(
      { path: ":memory:", environment: "test" },
      "store: { memory: { test: acme-AbCdEfGh12 } }",
    );
    await facts("ann");
    expect((await store.describe("acme-1")).id).toMatch(/^acme-/);
  });

  test("AWS settings in the environment play no part", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const settings = {
      AWS_ENDPOINT_URL: "not a url",
      AWS_PROFILE: "absent",
      AWS_USE_FIPS_ENDPOINT: "true",
      AWS_REGION: "?",
    };
    for (const [name, value] of Object.entries({ ...settings, AWS_ACCESS_KEY_ID: "" })) vi.stubEnv(name, value);
    const { as, facts } = await open({ path: ":memory:" });
    await as("ann").save(turn("The user is a nurse."));
    expect(await facts("ann")).toEqual(["The user is a nurse."]);
  });
});

describe("erasure", () => {
  test.each(["ingest", "event"])(
    "it leaves no byte of the user in the files, with delivery by %s",
    async (delivery) => {
      const path = join(folder(), "store.db");
      const { store, memory, as, facts } = await open({ path }, `store: { delivery: ${delivery} }`);
      const ann = as("zqxann");
      for (let at = 0; at < 30; at++) await ann.save(turn(`The user collects zqxbeetle number ${at}.`));
      await ann.remember("The user speaks zqxlanguage 鼗鼙.");
      await as("bob").save(turn("The user is a nurse."));
      store.service.set({ faults: [{ kind: "extraction", times: 1 }] });
      await ann.save(turn("The user has a zqxfailed job."));
      store.service.set({ extractionDelayMs: 60_000 });
      await ann.save(turn("The user has a zqxpending job."));
      expect(store.extractionLagMs).toBe(60_000);
      store.service.set({ extractionDelayMs: 0 });
      expect(bytesIn(dirname(path)).includes("zqx")).toBe(true);

      expect((await memory.forget({ tenant: "acme-1", user: "zqxann" })).status).toBe("done");
      await store.service.flush();
      for (const trace of ["zqx", "beetl", "鼗"]) expect(bytesIn(dirname(path)).includes(trace), trace).toBe(false);
      expect([await facts("zqxann"), await facts("bob")]).toEqual([[], ["The user is a nurse."]]);
    },
  );

  test("what a model extracts after the erasure is not stored", async () => {
    const answers = [];
    const extract = ({ kind }) =>
      new Promise((resolve) => answers.push(() => resolve(kind === "semantic" ? [{ fact: "Late" }] : [])));
    const { store, memory, as, facts } = await open({ path: ":memory:", extract, extractionDelayMs: 1e6 });
    await as("ann").save(turn("The user is a nurse."));
    const flushed = store.service.flush();
    await vi.waitFor(() => expect(answers).toHaveLength(3));
    await memory.forget({ tenant: "acme-1", user: "ann" });
    for (const answer of answers) answer();
    await flushed;
    expect(await facts("ann")).toEqual([]);
  });

  test("it is incomplete while a reader holds the old pages, and done afterwards", async () => {
    const path = join(folder(), "store.db");
    const { memory, as } = await open({ path });
    await as("ann").save(turn("The user is a nurse."));
    const script = `const db = new (require("libsql"))(process.argv[1]);
      db.exec("BEGIN; SELECT * FROM records"); console.log("reading"); setInterval(() => db, 1000);`;
    const reader = spawn(process.execPath, ["-e", script, path], { cwd: join(BIN, "../../../agentcore-local") });
    onTestFinished(() => void reader.kill());
    await once(reader.stdout, "data");
    const receipt = await memory.forget({ tenant: "acme-1", user: "ann" });
    expect(receipt).toMatchObject({ status: "incomplete", problems: [expect.stringContaining("may remain")] });
    reader.kill();
    await once(reader, "exit");
    expect((await memory.forget({ tenant: "acme-1", user: "ann" })).status).toBe("done");
    expect(bytesIn(dirname(path)).includes("nurse")).toBe(false);
  });
});

describe("memwarden local", () => {
  test("it serves with its switches and a Guardrail, and stops cleanly", async () => {
    const flags =
      "--port 0 --store :memory: --format json --guardrail abc:1 --deny ListActors --fault throttle:1:CreateEvent";
    const child = spawn(process.execPath, [BIN, "local", ...flags.split(" ")]);
    onTestFinished(() => void child.kill("SIGKILL"));
    const config = overHttp(JSON.parse(String((await once(child.stdout, "data"))[0])).url);
    const { ingest, texts, event, data, memoryId } = clientsOf(config, (await provision(config)).memoryId);
    await ingest("I am a nurse");
    expect(await texts()).toEqual(["I am a nurse"]);
    await expect(event("hi")).rejects.toMatchObject({ name: "ThrottledException" });
    await expect(data.listActors({ memoryId })).rejects.toMatchObject({ name: "AccessDeniedException" });
    const content = [{ text: { text: "Write to kim@example.com" } }];
    const request = { guardrailIdentifier: "abc", guardrailVersion: "1", source: "OUTPUT", content };
    expect((await new BedrockRuntime(config).applyGuardrail(request)).outputs).toEqual([{ text: "Write to {EMAIL}" }]);
    child.kill("SIGTERM");
    expect((await once(child, "exit"))[0]).toBe(0);
  });

  test("a misspelt switch is misuse, and the message lists the choices", () => {
    const args = [BIN, "local", "--store", ":memory:", "--fault", "boom"];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("lost_reply")]);
  });
});
