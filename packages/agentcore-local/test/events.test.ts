import { expect, test } from "vitest";
import { DAY, filter, message, setUp, strings } from "./support.js";

const INVALID = { name: "ValidationException", $metadata: { httpStatusCode: 400 } };
const NOT_FOUND = { name: "ResourceNotFoundException" };
const textsOf = ({ events }) => events.map(({ payload }) => payload[0].conversational.content.text);

test("IngestData extracts and stores no event", async () => {
  const { ingest, texts, data, memoryId, session } = await setUp();
  expect((await ingest("I am a nurse", { sessionId: undefined })).sessionId).toMatch(/^[\w-]+$/);
  expect(await texts()).toEqual(["I am a nurse"]);
  expect((await data.listActors({ memoryId })).actorSummaries).toEqual([]);
  await expect(data.listSessions(session)).rejects.toMatchObject(NOT_FOUND);
});

test("an event can be got, listed and deleted, and its records outlive it", async () => {
  const { event, data, texts, memory } = await setUp();
  const key = { memoryId: memory.arn, actorId: "acme:team/ann", sessionId: "s1" };
  const stored = await event(["I am a nurse", { blob: { any: ["thing"] } }], key);
  const { eventId } = stored;
  expect((await data.getEvent({ ...key, eventId })).event).toEqual(stored);
  expect((await data.listActors(key)).actorSummaries).toEqual([{ actorId: key.actorId }]);
  expect((await data.listSessions(key)).sessionSummaries).toEqual([
    { actorId: key.actorId, sessionId: "s1", createdAt: new Date(1000) },
  ]);
  expect((await data.listEvents({ ...key, includePayloads: false })).events[0].payload).toBeUndefined();
  await data.deleteEvent({ ...key, eventId });
  await expect(data.deleteEvent({ ...key, eventId })).rejects.toMatchObject(NOT_FOUND);
  expect(await texts()).toEqual(["I am a nurse"]);
});

test("SKIP stores the event and extracts nothing, and events expire", async () => {
  let now = 0;
  const { event, data, session, texts } = await setUp({ now: () => now });
  await event("I am a nurse", { extractionMode: "SKIP" });
  expect(await texts()).toEqual([]);
  expect((await data.listEvents(session)).events).toHaveLength(1);
  now += 8 * DAY;
  expect((await data.listEvents(session)).events).toEqual([]);
});

test("events are listed newest first, and a filter can leave a page empty with a token", async () => {
  const { event, data, session } = await setUp();
  await event("a", { metadata: strings({ kind: "x" }) });
  for (const text of ["b", "c"]) await event(text);
  expect(textsOf(await data.listEvents(session))).toEqual(["c", "b", "a"]);
  const request = {
    ...session,
    maxResults: 2,
    filter: { eventMetadata: [filter("kind", "EQUALS_TO", { stringValue: "x" })] },
  };
  const first = await data.listEvents(request);
  expect(first.events).toEqual([]);
  expect(textsOf(await data.listEvents({ ...request, nextToken: first.nextToken }))).toEqual(["a"]);
});

test("a branch lists alone, or with its parent up to the fork", async () => {
  const { event, data, session } = await setUp();
  const { eventId: rootEventId } = await event("root");
  await event("after the fork");
  await event("side", { branch: { name: "side", rootEventId } });
  const listed = async (branch) => textsOf(await data.listEvents({ ...session, filter: { branch } }));
  expect(await listed({ name: "side" })).toEqual(["side"]);
  expect(await listed({ name: "side", includeParentBranches: true })).toEqual(["side", "root"]);
  const elsewhere = event("x", { sessionId: "s2", branch: { name: "side", rootEventId } });
  await expect(elsewhere).rejects.toMatchObject({ reason: "EventInOtherSession" });
});

test("a repeated token is stored once, and refused with another body", async () => {
  const { event, ingest, data, session } = await setUp();
  const first = await event("hello", { clientToken: "t" });
  expect(await event("hello", { clientToken: "t" })).toEqual(first);
  expect((await data.listEvents(session)).events).toHaveLength(1);
  await ingest("hello", { clientToken: "t" });
  await expect(ingest("other", { clientToken: "t" })).rejects.toMatchObject({
    ...INVALID,
    reason: "IdempotentParameterMismatchException",
  });
});

test.each([
  ["actorId", { actorId: "ann@example.com" }],
  ["actorId", { actorId: "a::b" }],
  ["actorId", { actorId: "a".repeat(256) }],
  ["sessionId", { sessionId: "a/b" }],
  ["memoryId", { memoryId: "malformed" }],
  ["contentTimestamp", { contentTimestamp: undefined }],
  ["metadata.entry.stringValue", { metadata: strings({ team: "销售部" }) }],
  ["source.inline.payload", { source: { inline: { payload: [] } } }],
  ["source.inline.payload.0.conversational.content.text", { source: { inline: { payload: [message("USER", "")] } } }],
])("a bad %s is refused by name", async (name, request) => {
  const refusal = (await setUp()).ingest("hello", request);
  await expect(refusal).rejects.toMatchObject({ ...INVALID, reason: "FieldValidationFailed", fieldList: [{ name }] });
});

test("the payload limit counts bytes, and an unknown Memory is a 404", async () => {
  const { ingest, event } = await setUp();
  const half = "好".repeat(17_000);
  await expect(ingest([half, half])).rejects.toThrow("larger than 100000 bytes");
  await event([half, half]);
  await expect(event(half + half)).rejects.toThrow("larger than 100000 bytes");
  await expect(ingest("hello", { memoryId: "absent-0123456789" })).rejects.toMatchObject(NOT_FOUND);
});

test("a namespace variable fills the template; without it the write succeeds and extracts nothing", async () => {
  const { ingest, list } = await setUp(
    {},
    {
      namespaceKeys: [{ key: "dept", validation: { allowedValues: ["sales", "hr"], regexPattern: "s.*" } }],
      memoryStrategies: [{ semanticMemoryStrategy: { name: "facts", namespaceTemplates: ["/{actorId}/{dept}/"] } }],
    },
  );
  const write = (namespaceVariables) => ingest("I am a nurse", { extractionConfig: { namespaceVariables } });
  await write(undefined);
  expect(await list()).toEqual([]);
  await write({ dept: "sales" });
  expect((await list()).map(({ namespaces }) => namespaces)).toEqual([["/ann/sales/"]]);
  for (const bad of [{ dept: "hr" }, { dept: "support" }, { dept: "Sales" }, { team: "sales" }]) {
    await expect(write(bad)).rejects.toMatchObject(INVALID);
  }
});
