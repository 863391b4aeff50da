import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { openMemory, temporaryFolder, texts } from "../support/memory.js";
import { runChaos } from "./chaos.mjs";

/** Runs a program that never closes its memory, and so ends only if nothing keeps it alive. */
function runAgent(folder, { outbox }) {
  const program = `
    import { createLocalStore } from "@memwarden/agentcore-local";
    import { createMemory } from "@memwarden/core";
    import { createOutbox } from "@memwarden/operations/outbox";
    import { parsePolicies } from "@memwarden/policy-schema/parse";
    const [storeOptions, outboxPath] = JSON.parse(process.argv[1]);
    const memory = createMemory({
      policies: parsePolicies({ "acme.yaml": "version: 1\\ntenant: acme" }),
      store: await createLocalStore({ ...storeOptions, environment: "test", adapter: { pace: {} } }),
      outbox: outboxPath ? createOutbox({ path: outboxPath }) : undefined,
    });
    const recorder = memory.session({ tenant: "acme", user: "ann", agent: "helper", session: "s1" }).recorder();
    recorder.user("I am allergic to peanuts.");
    recorder.report({ note: "The user is allergic to peanuts.", reply: "Noted." });
    const [interrupt, stopHook] = [recorder.finish({ delivered: true }), recorder.finish({ delivered: true })];
    await Promise.all([interrupt, stopHook]);`;
  const settings = JSON.stringify([{ path: join(folder, "memory.db") }, outbox && join(folder, "outbox.db")]);
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return promisify(execFile)(process.execPath, ["--input-type=module", "-e", program, settings], {
    cwd,
    env: { ...process.env, AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: undefined },
    timeout: 50_000,
  });
}

test.each([false, true])(
  "after an interrupt, a stop hook and exit, a new process finds the turn once (outbox: %s)",
  async (outbox) => {
    const folder = temporaryFolder();
    expect(await runAgent(folder, { outbox })).toEqual({ stdout: "", stderr: "" });
    const { session } = await openMemory({ acme: "" }, { store: { path: join(folder, "memory.db") } });
    expect(texts(await session().list())).toEqual([expect.stringContaining("allergic to peanuts")]);
  },
);

test.each([true, false])(
  "under faults and kills, each acknowledged turn is stored exactly once (outbox: %s)",
  async (withOutbox) => {
    const result = await runChaos({ turns: 160, killEvery: 70, seed: 20_270_102, withOutbox });
    expect(result).toMatchObject({ lost: 0, doubled: 0 });
    expect(result.acknowledged).toBeGreaterThanOrEqual(withOutbox ? 160 : 60);
    expect(result.kills).toBeGreaterThan(0);
    expect(result.faults).toBeGreaterThan(20);
  },
);
