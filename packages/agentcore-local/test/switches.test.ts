import { BedrockRuntime } from "@aws-sdk/client-bedrock-runtime";
import { describe, expect, test } from "vitest";
import { serviceFor, setUp } from "./support.js";

const outcomeOf = (call) => call.then(() => "ok").catch((error) => error.code ?? error.name);

async function outcomes(count, call) {
  const seen = [];
  for (let at = 0; at < count; at++) seen.push(await outcomeOf(call(at)));
  return seen;
}
const accepted = async (count, call) => (await outcomes(count, call)).filter((one) => one === "ok").length;

test("quotas hold for the account and for each session, and refill with time", async () => {
  let now = 0;
  const { ingest, event, service } = await setUp({ quotas: true, now: () => now });
  const spread = (at) => ingest("hi", { sessionId: `s${at}` });
  expect(await accepted(15, spread)).toBe(10);
  expect(await outcomeOf(spread(99))).toBe("ThrottledException");
  expect(await accepted(8, () => event("hi"))).toBe(5);
  now += 500;
  expect(await accepted(15, spread)).toBe(5);
  service.set({ quotas: { IngestData: 3 } });
  expect(await accepted(15, spread)).toBe(3);
});

test("a denied action names its permission, and the observer sees every request", async () => {
  const { ingest, list, service } = await setUp();
  const seen = [];
  const stop = service.on("request", ({ operation, status, input }) => seen.push([operation, status, input.actorId]));
  service.set({ deny: ["ListMemoryRecords"] });
  await expect(list()).rejects.toThrow("bedrock-agentcore:ListMemoryRecords");
  service.set({ deny: ({ input }) => input.actorId === "bob" });
  await outcomes(2, (at) => ingest("hi", { actorId: ["ann", "bob"][at] }));
  stop();
  await list();
  expect(seen).toEqual([
    ["ListMemoryRecords", 403, undefined],
    ["IngestData", 202, "ann"],
    ["IngestData", 403, "bob"],
  ]);
});

test.each([
  ["server_error", "ServiceException", 0],
  ["throttle", "ThrottledException", 0],
  ["lost_reply", "ECONNRESET", 1],
])("the fault %s gives %s and stores %i", async (kind, outcome, stored) => {
  const { ingest, list } = await setUp({ faults: [{ kind, operations: ["IngestData"] }] });
  expect(await outcomeOf(ingest("I am a nurse"))).toBe(outcome);
  expect(await list()).toHaveLength(stored);
});

test("a late reply comes after the write, and the client can give up on it", async () => {
  const { data, session, service } = await setUp();
  service.set({ faults: [{ kind: "late_reply", times: 1 }] });
  const giveUp = new AbortController();
  service.on("request", () => giveUp.abort());
  const write = data.createEvent(
    { ...session, eventTimestamp: new Date(), payload: [] },
    { abortSignal: giveUp.signal },
  );
  await expect(write).rejects.toMatchObject({ name: "AbortError" });
  expect((await data.listEvents(session)).events).toHaveLength(1);
});

test("the seed decides when faults strike", async () => {
  const { list, service } = await setUp();
  const run = (seed) => {
    service.set({ seed, faults: [{ kind: "server_error", rate: 0.5 }] });
    return outcomes(20, () => list());
  };
  const first = await run(1);
  expect(new Set(first).size).toBe(2);
  expect(await run(1)).toEqual(first);
  expect(await run(2)).not.toEqual(first);
});

test("an item of a batch can be made to fail inside a successful reply", async () => {
  const { create, texts } = await setUp({ faults: [{ kind: "batch_item", times: 1 }] });
  expect((await create(["a", "b"])).failedRecords).toMatchObject([{ requestIdentifier: "r0", errorCode: 500 }]);
  expect(await texts()).toEqual(["b"]);
});

test("a misspelt switch is an error", () => {
  const service = serviceFor();
  expect(() => service.set({ deny: ["GetMemories"] })).toThrow('"GetMemories" is not an operation');
  expect(() => serviceFor({ faults: [{ kind: "boom" }] })).toThrow('"boom" is not a kind of fault');
  expect(() => service.set({ faults: [{ kind: "throttle", rate: 20 }] })).toThrow("from 0 to 1");
});

describe("extraction", () => {
  test("it waits for its delay, or for a flush", async () => {
    let now = 0;
    const { ingest, texts, service } = await setUp({ extractionDelayMs: 1000, now: () => now });
    await ingest("I am first");
    expect(await texts()).toEqual([]);
    now = 1000;
    expect(await texts()).toEqual(["I am first"]);

    service.set({ extractionDelayMs: Number.POSITIVE_INFINITY });
    await ingest("I am second");
    now = 1e9;
    expect(await texts()).toHaveLength(1);
    await service.flush();
    expect(await texts()).toHaveLength(2);
  });

  test("a failed job is listed until it is started again", async () => {
    const { event, texts, data, memoryId, memory } = await setUp({ faults: [{ kind: "extraction", times: 1 }] });
    const { eventId } = await event("I am a nurse");
    const jobs = async (filter?) => (await data.listMemoryExtractionJobs({ memoryId, filter })).jobs;
    const [job] = await jobs({ actorId: "ann" });
    expect(job).toMatchObject({
      status: "FAILED",
      strategyId: memory.strategies[0].strategyId,
      messages: { messagesList: [{ eventId, messageIndex: 0 }] },
    });
    expect([await jobs({ actorId: "bob" }), await texts()]).toEqual([[], []]);
    await data.startMemoryExtractionJob({ memoryId, extractionJob: { jobId: job.jobID } });
    expect([await jobs(), await texts()]).toEqual([[], ["I am a nurse"]]);
  });

  test("past the token quota, jobs fail though the write succeeds", async () => {
    const { ingest, data, memoryId } = await setUp({ extractionTokensPerMinute: 10, now: () => 0 });
    await ingest("I am a nurse");
    expect((await data.listMemoryExtractionJobs({ memoryId })).jobs).toEqual([]);
    await ingest("I am a nurse");
    const { jobs } = await data.listMemoryExtractionJobs({ memoryId });
    expect(jobs.map((job) => job.failureReason)).toEqual(Array(3).fill("LTM_RATE_EXCEEDED"));
  });
});

describe("ApplyGuardrail", () => {
  function apply(texts, action?, request = {}) {
    const detect = (text) =>
      [...text.matchAll(/Ann/g)].map(({ index }) => ({ start: index, end: index + 3, type: "name", action }));
    const { clientConfig } = serviceFor({ guardrails: [{ id: "abc123", version: "1", detect }] });
    const content = texts.map((text) => ({ text: { text } }));
    const guardrail = { guardrailIdentifier: "abc123", guardrailVersion: "1" };
    return new BedrockRuntime(clientConfig).applyGuardrail({ ...guardrail, source: "OUTPUT", content, ...request });
  }

  test("it masks in the request's layout, and reports findings and coverage", async () => {
    expect(await apply(["Hi Ann!", "Bye"])).toMatchObject({
      action: "GUARDRAIL_INTERVENED",
      outputs: [{ text: "Hi {NAME}!" }, { text: "Bye" }],
      assessments: [
        { sensitiveInformationPolicy: { piiEntities: [{ type: "NAME", match: "Ann", action: "ANONYMIZED" }] } },
      ],
      guardrailCoverage: { textCharacters: { guarded: 10, total: 10 } },
    });
  });

  test("a block gives one refusal; no finding, or one that is only reported, gives no output", async () => {
    expect((await apply(["Ann", "Bye"], "BLOCKED")).outputs).toEqual([{ text: expect.stringContaining("blocked") }]);
    expect(await apply(["Bye"])).toMatchObject({ action: "NONE", outputs: [] });
    expect(await apply(["Ann"], "NONE")).toMatchObject({ action: "NONE", outputs: [] });
  });

  test("an unknown guardrail or version is a 404, and too much text a 400", async () => {
    expect(await outcomeOf(apply(["Ann"], undefined, { guardrailVersion: "2" }))).toBe("ResourceNotFoundException");
    expect(await outcomeOf(apply(["a".repeat(25_001)]))).toBe("ValidationException");
  });
});
