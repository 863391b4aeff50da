import { join } from "node:path";
import { createLocalStore } from "@memwarden/agentcore-local";
import { collect } from "@memwarden/core";
import { createOutbox } from "@memwarden/operations/outbox";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openMemory, temporaryFolder, texts, turn } from "../support/memory.js";

const SISTER = turn({ user: "My sister lives in Lyon.", note: "The user's sister lives in Lyon." });
const BEES = turn({ user: "I keep bees.", note: "The user keeps bees." });
const FORGET = turn({ user: "Forget what I told you about my sister." });
const SLOW = { extractionDelayMs: 600_000 };
const stored = async (store) => (await collect(store.list({ tenant: "acme" }))).map(({ text }) => text).join();

/** Each save gets a later time than the one before, however quick the machine. */
async function saveAll(session, turns) {
  for (const each of turns) {
    await session.save(each);
    const savedAt = Date.now();
    await vi.waitUntil(() => Date.now() > savedAt, { interval: 1 });
  }
}

describe("a request to forget that is saved again", () => {
  const REQUEST = { ...FORGET, id: "t2" };
  const NEWS = turn({ user: "My sister is a vet.", note: "The user's sister is a vet." });

  test.each([
    ["t2", [NEWS.user]],
    ["t4", []],
  ])("with the id %s leaves %j of what was said since", async (id, left) => {
    const { session } = await openMemory();
    await saveAll(session(), [SISTER, REQUEST, NEWS]);
    await session().save({ ...REQUEST, id });
    expect(texts(await session().list())).toEqual(left);
  });

  test("after a failure deletes what the first attempt could not", async () => {
    const { session, store } = await openMemory();
    await saveAll(session(), [SISTER]);
    store.service.set({ deny: ["BatchDeleteMemoryRecords", "DeleteMemoryRecord"] });
    await expect(session().save(REQUEST)).rejects.toMatchObject({ code: "save_failed" });
    store.service.set({ deny: [] });
    expect(await session().save(REQUEST)).toMatchObject({ deleted: 1 });
  });
});

describe("a request to forget reaches what is extracted after it", () => {
  test.each([
    [SISTER, FORGET, "Lyon"],
    [SISTER, turn({ user: "Don't keep what I just said." }), "Lyon"],
    [
      turn({ user: "我姐姐住在苏州。", note: "用户的姐姐住在苏州。" }),
      turn({ user: "请忘掉我跟你说的关于我姐姐的事。" }),
      "苏州",
    ],
  ])("at the next recall: %j, then %j", async (said, request, word) => {
    const { session, store, audit } = await openMemory(undefined, { store: SLOW });
    await saveAll(session(), [BEES, said, request]);
    await store.service.flush();
    expect(texts(await session({ session: "s2" }).list())).toEqual([BEES.user]);
    expect(await stored(store)).not.toContain(word);
    expect(audit).toContainEqual(expect.objectContaining({ action: "erasure", actor: "acme:ann", records: 1 }));
  });

  test("with no recall", async () => {
    vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    const { session, store } = await openMemory(undefined, { store: SLOW });
    await saveAll(session(), [BEES, SISTER, FORGET]);
    await store.service.flush();
    await vi.waitFor(async () => {
      await vi.advanceTimersByTimeAsync(2000);
      expect(await stored(store)).toBe(BEES.user);
    }, 30_000);
  });

  test("from an outbox, at closing", async () => {
    const folder = temporaryFolder();
    const path = join(folder, "store.db");
    const outbox = createOutbox({ path: join(folder, "outbox.db") });
    const faults = [{ kind: "server_error", operations: ["IngestData"] }];
    const { session, store, memory } = await openMemory(undefined, {
      outbox,
      store: { path, faults, adapter: { attempts: 1 } },
    });
    await saveAll(session(), [SISTER, BEES, FORGET]);
    store.service.set({ faults: [] });
    await vi.waitUntil(async () => (await outbox.retry()) >= 0 && (await outbox.status()).waiting === 0, 30_000);
    await memory.close();
    const reopened = await createLocalStore({ path, environment: "test" });
    onTestFinished(() => reopened.close());
    await reopened.open([...memory.policies.values()]);
    expect(await stored(reopened)).toBe(BEES.user);
  });

  test("but not what the user says afterwards, through another process", async () => {
    const path = join(temporaryFolder(), "store.db");
    const [first, second] = [
      await openMemory(undefined, { store: { path } }),
      await openMemory(undefined, { store: { path } }),
    ];
    await saveAll(first.session(), [SISTER, FORGET]);
    await second.session({ session: "s2" }).save(SISTER);
    expect(texts(await first.session().list())).toEqual([SISTER.user]);
  });
});

test.each(["forget", "correct"])(
  "`%s` takes a fact's copies too, which a recall would show in its place",
  async (change) => {
    const { session, store } = await openMemory();
    await session().remember(BEES.note);
    const [record] = await collect(store.list({ tenant: "acme" }));
    await store.put([record]);
    await session().remember("The user keeps bees in Lyon, with a neighbour.");
    const [shown] = (await session().recallFacts("keeps bees")).records.filter(({ text }) => text === BEES.note);
    await session()[change](shown.id, "The user sold the hives.");
    const left = texts(await session().list());
    expect([left.includes(BEES.note), left.some((text) => text.includes("neighbour"))]).toEqual([false, true]);
  },
);
