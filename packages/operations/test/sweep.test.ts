import { appendFileSync, chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createLocalStore } from "@memwarden/agentcore-local";
import { createOperations } from "@memwarden/operations";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  ADOPTED,
  account,
  bytesIn,
  CARD,
  countsOf,
  labels,
  rawMemory,
  recovery,
} from "../../../tests/operations/support.ts";
import { policiesOf, temporaryFolder, texts as textsOf, turn } from "../../../tests/support/memory.ts";

const FACTS = "/users/ann/facts";
const PRIVATE = labels({ memory_scope: "private", data_classification: "internal", audience: "agent:billing" });
const TEXT_ONLY = { skip: ["unlabelled"] };

async function junk(tenants, options) {
  const place = await account(tenants, options);
  const memoryStrategyId = place.strategy("SEMANTIC");
  await place.put(
    [FACTS, "The user has 45 credits left.", { memoryStrategyId }],
    [FACTS, "The user is vegan and has 3 lessons left.", { memoryStrategyId }],
    [FACTS, `The user pays with the card ${CARD}.`],
    [FACTS, "The user is allergic to peanuts.", { memoryStrategyId }],
    [FACTS, "the user is allergic to peanuts"],
    ["/users/bob/facts", "The user is allergic to peanuts."],
  );
  return place;
}

function contents(records) {
  const own = (metadata) => Object.entries(metadata).filter(([key]) => !/^x-amz|^memwarden_empty/.test(key));
  return records
    .map(({ namespaces, content, metadata }) => JSON.stringify([namespaces, content, own(metadata).sort()]))
    .sort();
}

describe("a report", () => {
  test("counts each finding, changes nothing, and shows no personal data", async () => {
    const { operations, records, audit } = await junk();
    const before = await records();
    const report = await operations.sweep("acme");
    expect(countsOf(report)).toEqual({ stale: 2, "personal-data": 1, duplicate: 1, unlabelled: 4 });
    expect(report).toMatchObject({ scanned: 6, planned: { delete: 2, update: 2 } });
    expect(report.findings.stale.examples[1]).toMatchObject({ action: "update", becomes: "The user is vegan." });
    expect(JSON.stringify(report)).not.toMatch(/4111 ?1111/);
    expect(await records()).toEqual(before);
    expect(audit).toMatchObject([{ operation: "sweep", status: "done", counts: { scanned: 6, stale: 2 } }]);
  });

  test("pages to the end, through empty pages, and a record that is listed twice is not its own duplicate", async () => {
    const { put, store, operationsWith } = await account(undefined, { emptyPages: true });
    await put(...Array.from({ length: 230 }, (_, at) => [`/users/u${at}/facts`, "The user is tall."]));
    const real = store();
    async function* list(...given) {
      for await (const record of real.list(...given)) yield* [record, record];
    }
    const report = await operationsWith({ store: { ...real, list } }).sweep("acme");
    expect(countsOf(report)).toEqual({ unlabelled: 230 });
  });

  test("says so when the policy's actor ids don't fit the Memory's", async () => {
    const report = await (await junk({ acme: "" })).operations.sweep("acme");
    expect(report).toMatchObject({ scanned: 0, tenantless: 6, notes: [expect.stringContaining("namespaces.actor")] });
  });

  test("leaves out another tenant of the same Memory", async () => {
    const { put, strategy, fix, texts } = await account({ acme: "", acmeco: "" }, { templates: null });
    const at = (actor) => [
      `/strategies/${strategy("SEMANTIC")}/actors/${actor}/`,
      `The user has ${actor.length} credits left.`,
    ];
    await put(at("acme:ann"), at("acmeco:ann"));
    expect((await fix()).scanned).toBe(1);
    expect(await texts()).toEqual(["The user has 10 credits left."]);
  });

  test("finds nothing in what the policy itself wrote, but the service's personal reflections", async () => {
    const { session, operations } = await account({ acme: "" }, { templates: null });
    await session().save(
      turn({ user: `I prefer tea. My card is ${CARD}.`, note: "The user is vegan.", steps: recovery() }),
    );
    expect(countsOf(await operations.sweep("acme"))).toEqual({ "personal-reflection": 1 });
  });
});

describe("a fix", () => {
  test("keeps every lasting fact, and a second one finds nothing to do", async () => {
    const { fix, texts, apply } = await junk();
    await apply();
    expect((await fix()).changed).toEqual({ deleted: 2, updated: 4, failed: 0 });
    expect((await texts()).map((text) => text.toLowerCase().replace(/\.$/, "")).sort()).toEqual([
      "the user is allergic to peanuts",
      "the user is allergic to peanuts",
      "the user is vegan",
      "the user pays with the card [card_1]",
    ]);
    expect((await fix()).findings).toEqual({});
  });

  test.each([
    ["我明天下午有课。我一直用中文。", "我一直用中文。"],
    ['{"fact": "The user is vegan. The user has 45 credits left."}', '{"fact": "The user is vegan."}'],
    ["<fact>The user likes R&amp;B. The user has 45 credits left.</fact>", "<fact>The user likes R&amp;B.</fact>"],
    [`<fact>I pay 9\u00a0€ with ${CARD}, &amp;nbsp;</fact>`, "<fact>I pay 9\u00a0€ with [CARD_1], &amp;nbsp;</fact>"],
    ['{"credits": "The user has 45 credits left."}', '{"credits": "The user has 45 credits left."}'],
    ['{"card":6212345678901234569,"n":12345.10}', '{"card":"[CARD_1]","n":12345.10}'],
    ['{"password": "Tulip#4821"}', '{"password": "[SECRET_1]"}'],
    [`{"fact":"Pays with:\\n${CARD}"}`, '{"fact":"Pays with:\\n[CARD_1]"}'],
    [`<topic name="Paying">\nThe card is ${CARD}\n</topic>`, '<topic name="Paying">\nThe card is [CARD_1]\n</topic>'],
  ])("turns %j into %j", async (before, after) => {
    const { put, fix, texts } = await account();
    await put([FACTS, before]);
    await fix(TEXT_ONLY);
    expect(await texts()).toEqual([after]);
  });

  test("judges a preference by itself and not by its context, and leaves episodes their story", async () => {
    const { put, fix, texts } = await account();
    const kept = [
      ["/users/ann/preferences/", '{"context":"The user has 45 credits left.","preference":"Prefers tea"}'],
      ["/episodes/ann/s1/", '{"situation":"The user has 45 credits left.","intent":"Book"}'],
    ];
    await put(...kept, [
      "/users/ann/preferences/",
      '{"context":"Booking","preference":"Wants the 3pm class tomorrow"}',
    ]);
    await fix(TEXT_ONLY);
    expect(await texts()).toEqual(kept.map(([, text]) => text));
  });

  test("leaves a record that gained a lasting fact while the sweep was reading", async () => {
    const { put, store, operationsWith, backup, texts } = await account(undefined, { now: () => Date.now() + 1 });
    const [id] = await put([FACTS, "The user has 45 credits left."]);
    const real = store();
    const text = "The user is a pilot.";
    async function* list(selector) {
      yield* real.list(selector);
      if (!selector.actorId) await real.client.updateRecords("acme", [{ id, namespace: FACTS, text }]);
    }
    const { notes } = await operationsWith({ store: { ...real, list } }).sweep("acme", { fix: { backup } });
    expect(notes.join()).toContain("changed during the sweep");
    expect(await texts()).toEqual([text]);
  });

  test("leaves a record that is rewritten while earlier ones are being changed", async () => {
    const { put, store, operationsWith, backup, texts } = await account(undefined, { now: () => Date.now() + 1 });
    await put(...Array.from({ length: 101 }, (_, n) => [FACTS, `The user has ${n + 2} credits left.`]));
    const real = store();
    const text = "The user is a pilot.";
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() });
    onTestFinished(() => vi.useRealTimers());
    async function deleteThenRewrite(records) {
      const outcomes = await real.delete(records);
      for await (const record of real.list({ tenant: "acme" })) await real.update([{ record, text, labels: {} }]);
      return outcomes;
    }
    const operations = operationsWith({ store: { ...real, delete: deleteThenRewrite } });
    expect((await operations.sweep("acme", { fix: { backup } })).changed).toMatchObject({ deleted: 100 });
    expect(await texts()).toEqual([text]);
  });

  test("masks metadata too", async () => {
    const { put, fix, records } = await account();
    await put([FACTS, "The user is tall.", { metadata: labels({ card: CARD, source: "chat" }) }]);
    await fix(TEXT_ONLY);
    expect((await records())[0].metadata).toMatchObject(labels({ card: "CARD_1", source: "chat" }));
    expect((await fix(TEXT_ONLY)).findings).toEqual({});
  });

  test("merges copies only within one namespace and one set of labels, and keeps the newest", async () => {
    let now = Date.now();
    const { put, fix, records } = await account(undefined, { now: () => now });
    const text = "The user is tall.";
    await put([FACTS, text]);
    now += 1000;
    const others = [
      [FACTS, text],
      [FACTS, text, { metadata: PRIVATE }],
      [FACTS, text, { metadata: { ...PRIVATE, ...labels({ audience: "agent:sales" }) } }],
      [FACTS, text, { metadata: labels({ department: "sales" }) }],
      ["/users/Ann/facts", text],
      [FACTS, "The user is 1.5 m tall."],
      [FACTS, "The user is 15 m tall."],
    ];
    const ids = await put(...others);
    await fix(TEXT_ONLY);
    expect((await records()).map(({ memoryRecordId }) => memoryRecordId).sort()).toEqual(ids.sort());
  });

  test("deletes what is past retention, personal reflections, and facts in the shared pool, where it masks every kind", async () => {
    let now = Date.now() - 40 * 86_400_000;
    const policy = { acme: `${ADOPTED}store: { retention_days: 31 }` };
    const { put, say, fix, records } = await account(policy, { now: () => now });
    await put([FACTS, "The user is tall."]);
    now = Date.now();
    await say("ann", "Cancel it.", { steps: recovery() });
    await say("shared_experience", "Cancel it for kim@example.com please. I am vegan.", { steps: recovery() });
    const found = countsOf(await fix(TEXT_ONLY));
    expect(found).toEqual({ expired: 1, "personal-reflection": 1, "shared-fact": 1, "shared-personal-data": 1 });
    const left = await records();
    expect(left.map(({ namespaces }) => namespaces[0])).toEqual([
      "/episodes/ann/s1/",
      "/episodes/shared_experience/",
      "/episodes/shared_experience/s1/",
    ]);
    expect(JSON.parse(left[2].content.text).intent).toContain("[EMAIL_1]");
  });

  test("masks a record that fits no template, and otherwise only reports it", async () => {
    const { put, fix, texts } = await account();
    await put(["/misc/", `The user has 45 credits left on ${CARD}.`]);
    expect((await fix()).findings.unplaced).toMatchObject({ found: 1, fixed: 0 });
    expect(await texts()).toEqual(["The user has 45 credits left on [CARD_1]."]);
  });

  test("leaves no byte of what it masked in the local store", async () => {
    const folder = temporaryFolder();
    const store = await createLocalStore({ path: join(folder, "memory.db") });
    const operations = createOperations({ policies: policiesOf({ acme: "" }), store });
    await operations.sweep("acme");
    const { put, strategy } = rawMemory(store.clientConfig, await store.describe("acme"));
    await put([`/strategies/${strategy("SEMANTIC")}/actors/acme:ann/`, "The user's card is 4111111111111111."]);
    await operations.sweep("acme", { fix: { backup: join(temporaryFolder(), "backup.jsonl") } });
    expect(bytesIn(folder)).not.toContain("4111111111111111");
    await operations.close();
  });
});

describe("labelling", () => {
  test("waits for `apply`, since the Memory would drop the labels", async () => {
    const { fix, apply, records } = await junk();
    const early = await fix();
    expect(early.findings.unlabelled.fixed).toBe(0);
    expect(early.notes[0]).toContain("memwarden apply");
    await apply();
    await fix();
    const wanted = labels({ memory_scope: "global", data_classification: "internal", audience: "all" });
    for (const { metadata } of await records()) expect(metadata).toMatchObject(wanted);
  });

  test("warns before it makes a restriction permanent", async () => {
    const { operations } = await junk({ acme: 'namespaces: { actor: "{user}" }' });
    expect((await operations.sweep("acme")).notes.join()).toContain("namespaces.unlabelled");
  });

  test("a change of text doesn't lose labels that the strategy's schema lacks", async () => {
    const { put, client, memoryId, strategy, fix, session } = await account();
    const [memoryRecordId] = await put([
      FACTS,
      `The user pays with ${CARD}.`,
      { memoryStrategyId: strategy("SEMANTIC") },
    ]);
    await client.batchUpdateMemoryRecords({
      memoryId,
      records: [{ memoryRecordId, timestamp: new Date(), metadata: PRIVATE }],
    });
    expect((await fix()).changed.updated).toBe(1);
    expect(textsOf(await session().list())).toEqual([]);
    expect(textsOf(await session({ agent: "billing" }).list())).toEqual(["The user pays with [CARD_1]."]);
  });

  test("never changes who reads what", async () => {
    const scope = fc.constantFrom("private", "team", "global");
    const classification = fc.constantFrom("public", "internal", "restricted");
    const given = fc.record(
      {
        memory_scope: fc.oneof(scope, fc.constant("odd")),
        data_classification: classification,
        audience: fc.constantFrom("all", "agent:billing", "team:cx"),
      },
      { requiredKeys: [] },
    );
    const agents = "agents: { billing: { team: cx }, sales: {}, auditor: { allowed_classifications: [restricted] } }";
    const property = fc.asyncProperty(
      scope,
      classification,
      fc.array(given, { minLength: 12, maxLength: 12 }),
      async (assumed, level, sets) => {
        const unlabelled = `{ memory_scope: ${assumed}, data_classification: ${level} }`;
        const { put, apply, fix, session } = await account({
          acme: `namespaces: { actor: "{user}", unlabelled: ${unlabelled} }\n${agents}`,
        });
        await apply();
        await put(...sets.map((set, at) => [FACTS, `Fact ${at}`, { metadata: labels({ ...set, source: "chat" }) }]));
        const views = () =>
          Promise.all(
            ["billing", "sales", "auditor"].map(async (agent) => textsOf(await session({ agent }).list()).sort()),
          );
        const before = await views();
        await fix();
        expect(await views()).toEqual(before);
        expect((await fix()).findings).toEqual({});
      },
    );
    await fc.assert(property, { numRuns: 8, seed: 7 });
  });
});

describe("the backup", () => {
  test("is whole before the first change, and only its owner can read it", async () => {
    const { fix, service, backup } = await junk();
    writeFileSync(backup, "");
    chmodSync(backup, 0o644);
    let atFirstChange = "";
    service.on("request", ({ operation }) => {
      if (/^Batch/.test(operation)) atFirstChange ||= readFileSync(backup, "utf8");
    });
    await fix();
    expect(atFirstChange).toContain(CARD);
    expect(atFirstChange).toBe(readFileSync(backup, "utf8"));
    expect(statSync(backup).mode & 0o777).toBe(0o600);
  });

  test("that can't be written, or is another file, stops the fix", async () => {
    const { fix, records, backup } = await junk();
    const before = await records();
    writeFileSync(backup, "My own notes\n");
    await expect(fix()).rejects.toMatchObject({ code: "invalid_backup" });
    await expect(fix({ fix: { backup: join(`${backup}.d`, "x") } })).rejects.toMatchObject({ code: "file_unusable" });
    await expect(fix({ fix: true })).rejects.toMatchObject({ code: "invalid_options" });
    expect(readFileSync(backup, "utf8")).toBe("My own notes\n");
    expect(await records()).toEqual(before);
  });

  test("is not made when nothing changes", async () => {
    const { fix, backup } = await account();
    await fix();
    expect(existsSync(backup)).toBe(false);
  });

  test("puts everything back, over two sweeps, and only once", async () => {
    const { fix, apply, put, say, records, operations, backup } = await junk();
    await put(...Array(3).fill([FACTS, "The user is tall."]));
    await say("ann", "Cancel it.", { steps: recovery() });
    const before = contents(await records());
    await fix();
    await apply();
    await fix();
    for (const _ of [1, 2]) {
      expect(await operations.restore("acme", backup)).toMatchObject({ failed: 0 });
      expect(contents(await records())).toEqual(before);
    }
    expect(countsOf(await operations.sweep("acme"))).toMatchObject({ "personal-reflection": 1, duplicate: 3 });
  });

  test("of a sweep that was stopped, and then run again, restores too", async () => {
    const { put, fix, records, operations, backup, audit } = await account();
    await put(
      ...Array.from({ length: 250 }, (_, at) => [`/users/u${at % 5}/facts`, `The user has ${at + 2} credits left.`]),
    );
    const before = contents(await records());
    const stop = new AbortController();
    const onProgress = ({ stage, done }) => stage === "changing" && done > 0 && stop.abort();
    const report = await fix({ onProgress, signal: stop.signal });
    expect(report).toMatchObject({
      changed: { deleted: 100 },
      backup,
      problem: expect.stringContaining("stopped early"),
    });
    expect(audit.at(-1)).toMatchObject({ status: "incomplete", counts: { deleted: 100 } });
    appendFileSync(backup, '{"backup":1,"time":"20');

    expect((await fix()).changed.deleted).toBe(150);
    expect(await records()).toEqual([]);
    expect(await operations.restore("acme", backup)).toMatchObject({ restored: 250, failed: 0 });
    expect(contents(await records())).toEqual(before);
  });

  test("doesn't bring back a user who was erased since, whatever became of the audit log", async () => {
    const { fix, memory, operations, backup, places } = await junk();
    await fix();
    await memory().forget({ tenant: "acme", user: "ann" });
    expect(await operations.restore("acme", backup)).toMatchObject({ erased: 4, restored: 0 });
    expect(await places()).toEqual(["/users/bob/facts"]);
  });

  test("nor one who is erased while it is restored, or whom the first release erased, leaving no mark", async () => {
    const { put, fix, memory, operations, backup, places } = await account();
    await put(...["ann", "bob", "eve"].map((user) => [`/users/${user}/facts`, "The user has 45 credits left."]));
    await fix();
    const erasure = { action: "erasure", tenant: "acme", actor: "bob", target: "user", time: new Date().toISOString() };
    async function* history() {
      yield erasure;
      await memory().forget({ tenant: "acme", user: "ann" });
    }
    expect(await operations.restore("acme", backup, { history: history() })).toMatchObject({
      erased: 2,
      records: 1,
      restored: 1,
    });
    expect(await places()).toEqual(["/users/eve/facts"]);
  });

  test("holds only the day of a shared record, as does a recall", async () => {
    const { session, fix, backup, say } = await account({ acme: "" }, { templates: null });
    for (const user of "abcdef") await session({ user }).save(turn({ steps: recovery(`cancel_${user}`) }));
    const { records } = await session({ user: "eve" }).recallExperience("failed");
    await say("acme:shared_experience", "I am vegan.");
    await fix({ only: ["shared-fact"] });
    const times = [...records, JSON.parse(readFileSync(backup, "utf8")).record].map(({ createdAt }) => createdAt);
    expect(times.map((time) => time.slice(10))).toEqual(Array(6).fill("T00:00:00.000Z"));
  });

  test("doesn't bring back an erased user's unplaced record, whatever zone its time is in", async () => {
    let now = Date.now() - 40 * 86_400_000;
    const tenants = { acme: "store: { retention_days: 31 }" };
    const { put, fix, memory, operations, backup, audit } = await account(tenants, { now: () => now });
    await put(["/archive/acme:ann/", "Old", { timestamp: new Date(now) }]);
    now = Date.now();
    await fix();
    await memory().forget({ tenant: "acme", user: "ann" });
    const line = JSON.parse(readFileSync(backup, "utf8"));
    const time = new Date(Date.parse(line.time) + 8 * 3_600_000).toISOString().replace("Z", "+08:00");
    writeFileSync(backup, `${JSON.stringify({ ...line, time })}\n{"backup":1,"time"`);
    const report = await operations.restore("acme", backup, { history: audit });
    expect(report).toMatchObject({ erased: 1, restored: 0, damagedLines: 1 });
  });

  test.each([{ content: { text: "The user is vegan and a pilot." } }, { metadata: PRIVATE }])(
    "doesn't undo what happened to a record after the sweep (%#)",
    async (change) => {
      const { put, fix, client, memoryId, operations, backup, records } = await account();
      const [memoryRecordId] = await put([FACTS, "The user is vegan and has 3 lessons left."]);
      await fix();
      await client.batchUpdateMemoryRecords({
        memoryId,
        records: [{ memoryRecordId, timestamp: new Date(), ...change }],
      });
      expect(await operations.restore("acme", backup)).toMatchObject({ changedSince: 1, restored: 0 });
      expect(await records()).toMatchObject([change]);
    },
  );

  test("of another Memory is refused", async () => {
    const { fix, backup } = await junk();
    await fix();
    writeFileSync(backup, readFileSync(backup, "utf8").replaceAll('"memoryId":"memwarden_test', '"memoryId":"other'));
    await expect((await account()).operations.restore("acme", backup)).rejects.toThrow(/is from the Memory other/);
  });

  test("of format 1 undoes a change of text, labels and place", async () => {
    const { operations, backup, memoryId, put, records } = await account();
    const moveTo = "/mw-h1-retired/shared_experience/episodes/shared_experience/";
    const text = JSON.stringify({ title: "Ask for the zone", hints: "Ask [NAME_1]." });
    const [memoryRecordId] = await put([moveTo, text, { metadata: labels({ source: "CARD_1" }) }]);
    const was = {
      namespaces: ["/episodes/shared_experience/"],
      content: { text: text.replace("[NAME_1]", "Kim") },
      metadata: labels({ source: CARD }),
    };
    const fix = { action: "update", text, moveTo, metadata: labels({ source: "CARD_1" }) };
    const time = new Date().toISOString();
    writeFileSync(
      backup,
      JSON.stringify({
        backup: 1,
        time,
        tenant: "acme",
        memoryId,
        fix,
        record: { ...was, memoryRecordId, createdAt: time },
      }),
    );
    expect(await operations.restore("acme", backup)).toMatchObject({ restored: 1, failed: 0 });
    expect(await records()).toMatchObject([was]);
  });

  test.each([1, 2])("of format %i restores, also when saved again with a byte order mark and CRLF", async (format) => {
    const { operations, backup, memoryId, texts } = await account();
    const stored = readFileSync(new URL(`fixtures/backup-v${format}.jsonl`, import.meta.url), "utf8");
    writeFileSync(
      backup,
      `\uFEFF${stored.replaceAll("memwarden_test-0123456789", memoryId).replaceAll("\n", "\r\n\r\n")}`,
    );
    expect(await operations.restore("acme", backup)).toMatchObject({ restored: 2, failed: 0 });
    expect(await texts()).toEqual(["The user has 45 credits left.", "我明天下午有课。"]);
  });
});

test("changes that fail inside a 2xx reply are tried again, and reported if they go on failing", async () => {
  const { fix, service } = await junk();
  service.set({ faults: [{ kind: "batch_item" }] });
  const report = await fix(TEXT_ONLY);
  expect(report.changed).toEqual({ deleted: 0, updated: 0, failed: 4 });
  expect(report.notes.at(-1)).toContain("Sweep again");
  service.set({ faults: [{ kind: "batch_item", times: 2 }] });
  expect((await fix(TEXT_ONLY)).changed).toEqual({ deleted: 2, updated: 2, failed: 0 });
});

test("a fix that the store stops halfway still reports what it did", async () => {
  const { fix, service, backup, audit } = await junk();
  service.set({ deny: ["BatchDeleteMemoryRecords"] });
  const problem = expect.stringContaining("BatchDeleteMemoryRecords");
  expect(await fix(TEXT_ONLY)).toMatchObject({ changed: { updated: 2, deleted: 0 }, backup, problem });
  expect(audit.at(-1).status).toBe("incomplete");
});
