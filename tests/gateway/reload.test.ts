import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { policiesOf, temporaryFolder } from "../support/memory.ts";
import { client, openGateway, serve } from "./support.ts";

const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 50 });
const rule = (name) => `gates: { rules: { noted: null, ${name}: { when: { note: true }, save: personal } } }\n`;
const acme = (rest) => `version: 1\ntenant: acme\n${rest}`;
const ruleInForce = (call) => async () => (await call("/v1/remember", { text: "I like tea." })).body.rule;

describe("serve follows its policies", () => {
  it("through an edit, a rename, a base outside the folder, and a broken edit", async () => {
    const root = temporaryFolder();
    const [file, base] = [join(root, "policies", "acme.yaml"), join(root, "base.yaml")];
    mkdirSync(join(root, "policies"));
    writeFileSync(file, acme(rule("first")));
    const { call, url, stderr } = await serve([], { cwd: root });
    const health = () => client(url)("/health");

    writeFileSync(file, acme(rule("edited")));
    await soon(ruleInForce(call)).toBe("edited");

    writeFileSync(base, `version: 1\n${rule("renamed")}`);
    writeFileSync(`${file}.swp`, acme("extends: ../base.yaml"));
    renameSync(`${file}.swp`, file);
    await soon(ruleInForce(call)).toBe("renamed");

    writeFileSync(base, "version: 1\ngatez: secret-word");
    await soon(async () => (await health()).body.policies).toBe("stale");
    expect(await health()).toMatchObject({ status: 200, text: expect.not.stringMatching(/acme|gatez|secret|yaml/) });
    await soon(stderr).toMatch(/last good set[\s\S]*base.yaml:2/);
    expect(await ruleInForce(call)()).toBe("renamed");

    writeFileSync(base, `version: 1\n${rule("mended")}`);
    await soon(ruleInForce(call)).toBe("mended");
    expect((await health()).body.status).toBe("ok");
  });

  it("through a ConfigMap's swap of links", async () => {
    const mount = temporaryFolder();
    function publish(version) {
      mkdirSync(join(mount, `..${version}`));
      writeFileSync(join(mount, `..${version}`, "acme.yaml"), acme(rule(version)));
      symlinkSync(`..${version}`, join(mount, "..data_tmp"));
      renameSync(join(mount, "..data_tmp"), join(mount, "..data"));
    }
    publish("one");
    symlinkSync("..data/acme.yaml", join(mount, "acme.yaml"));
    const { call } = await serve([mount]);
    publish("two");
    rmSync(join(mount, "..one"), { recursive: true });
    await soon(ruleInForce(call)).toBe("two");
  });
});

describe("a reload", () => {
  it("never takes policies that are still being written", async () => {
    let [checks, loads] = [0, 0];
    const policies = {
      intervalMs: 1,
      revision: () => String(Math.min(checks++, 10)),
      async load() {
        return policiesOf({ acme: rule(loads++ === 0 ? "old" : checks > 10 ? "whole" : "half") });
      },
    };
    const { ann } = await openGateway(undefined, { policies });
    await soon(ruleInForce(ann)).toBe("whole");
    expect(loads).toBe(2);
  });

  it("that the store refused is tried again with no further edit, and logged once", async () => {
    let [name, refusals] = ["old", 0];
    const policies = { intervalMs: 1, revision: () => name, load: async () => policiesOf({ acme: rule(name) }) };
    const open = (store) => (layouts) => (refusals-- > 0 ? Promise.reject(new Error("down")) : store.open(layouts));
    const { ann, log } = await openGateway(undefined, { policies, wrap: (store) => ({ open: open(store) }) });
    [name, refusals] = ["new", 3];
    await soon(() => log).toEqual([expect.stringContaining("down"), "Policies reloaded. Changed: acme."]);
    expect(await ruleInForce(ann)()).toBe("new");
  });

  it("admits a new tenant and refuses a removed one, but keeps the set if no tenant is left", async () => {
    let tenants = { acme: "" };
    const { ann, as, gateway } = await openGateway(undefined, { policies: { load: async () => policiesOf(tenants) } });
    const newcomer = await as({ tenant: "beta" });
    const statuses = async () => [(await ann("/v1/list", {})).status, (await newcomer("/v1/list", {})).status];
    expect(await statuses()).toEqual([200, 403]);
    tenants = { beta: "" };
    expect([await gateway.reload(), await statuses()]).toEqual([true, [403, 200]]);
    tenants = {};
    expect([await gateway.reload(), await statuses()]).toEqual([false, [403, 200]]);
  });
});
