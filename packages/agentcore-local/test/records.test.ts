import { expect, test } from "vitest";
import { DAY, filter, setUp, strings } from "./support.js";

const INVALID = { name: "ValidationException" };
const at = (namespace) => ({ content: { text: namespace }, namespaces: [namespace] });

test("namespace is exact and namespacePath is a raw prefix, unless switched", async () => {
  const { create, texts, service } = await setUp();
  await create(["/u/user-4", "/u/user-4/", "/u/user-4/a/", "/u/user-42/", "/u/User-4/"].map(at));
  const exactly = (namespace) => texts({ namespacePath: undefined, namespace });
  expect(await exactly("/u/user-4/")).toEqual(["/u/user-4/"]);
  expect(await texts({ namespacePath: "/u/user-4/" })).toEqual(["/u/user-4/", "/u/user-4/a/"]);
  expect(await texts({ namespacePath: "/u/user-4" })).toContain("/u/user-42/");

  service.set({ wholeSegments: true, prefixNamespace: true });
  expect(await texts({ namespacePath: "/u/user-4" })).toEqual(["/u/user-4", "/u/user-4/", "/u/user-4/a/"]);
  expect(await exactly("/u/user-4")).toHaveLength(4);
});

test.each([
  { namespacePath: undefined },
  { namespace: "/a/" },
  { namespacePath: "/u/*" },
  { namespacePath: "/u/{actorId}/" },
  { maxResults: 101 },
  { metadataFilters: [] },
  { metadataFilters: Array(6).fill(filter("scope", "EXISTS")) },
  { metadataFilters: [filter("channel", "EXISTS")] },
  { metadataFilters: [filter("scope", "CONTAINS", { stringValue: "a" })] },
  { metadataFilters: [filter("rank", "EQUALS_TO", { stringValue: "1" })] },
])("a list with %j is refused", async (request) => {
  await expect((await setUp()).list(request)).rejects.toMatchObject(INVALID);
});

test("each operator filters as the service's does", async () => {
  let now = 1000 * DAY;
  const { create, texts } = await setUp({ now: () => now });
  await create([{ content: { text: "a" }, metadata: { ...strings({ scope: "team" }), rank: { numberValue: 1 } } }]);
  now += DAY;
  await create([
    { content: { text: "b" }, metadata: { rank: { numberValue: 2 }, tags: { stringListValue: ["red", "x"] } } },
  ]);
  const between = { dateTimeValue: new Date(now - 1000) };
  const cases = [
    [filter("scope", "EQUALS_TO", { stringValue: "team" }), "a"],
    [filter("scope", "NOT_EXISTS"), "b"],
    [filter("rank", "EXISTS"), "ab"],
    [filter("rank", "EQUALS_TO", { numberValue: 2 }), "b"],
    [filter("rank", "GREATER_THAN", { numberValue: 1 }), "b"],
    [filter("rank", "GREATER_THAN_OR_EQUALS", { numberValue: 1 }), "ab"],
    [filter("rank", "LESS_THAN", { numberValue: 1 }), ""],
    [filter("rank", "LESS_THAN_OR_EQUALS", { numberValue: 1 }), "a"],
    [filter("tags", "CONTAINS", { stringValue: "red" }), "b"],
    [filter("tags", "CONTAINS", { stringValue: "re" }), ""],
    [filter("x-amz-agentcore-memory-createdAt", "BEFORE", between), "a"],
    [filter("x-amz-agentcore-memory-updatedAt", "AFTER", between), "b"],
  ];
  for (const [one, expected] of cases) {
    expect((await texts({ metadataFilters: [one] })).join(""), JSON.stringify(one)).toBe(expected);
  }
});

test.each([false, true])("deleting while paging skips nothing (empty pages: %s)", async (emptyPages) => {
  const { create, data, memoryId, list } = await setUp({ emptyPages });
  await create(Array.from({ length: 55 }, (_, index) => at(`/u/ann/${index % 3}/`)));
  const sizes = [];
  let nextToken: string | undefined;
  do {
    const page = await data.listMemoryRecords({ memoryId, namespacePath: "/u/ann/", nextToken });
    await data.batchDeleteMemoryRecords({ memoryId, records: page.memoryRecordSummaries });
    sizes.push(page.memoryRecordSummaries.length);
    nextToken = page.nextToken;
  } while (nextToken);
  expect(sizes).toEqual([...(emptyPages ? [0] : []), 20, 20, 15]);
  expect(await list()).toEqual([]);
});

test("a page token from another namespace reaches nothing outside the request's own", async () => {
  const { create, data, memoryId } = await setUp();
  await create(["/a/", "/a/", "/b/"].map(at));
  const { nextToken } = await data.listMemoryRecords({ memoryId, namespacePath: "/a/", maxResults: 1 });
  const page = await data.listMemoryRecords({ memoryId, namespacePath: "/b/", nextToken });
  expect(page.memoryRecordSummaries.map(({ content }) => content.text)).toEqual(["/b/"]);
});

test("a bad item fails alone, and a repeated token gives the first result", async () => {
  const { create, list } = await setUp();
  const records = [
    "Good \0 \ud83d text",
    { metadata: strings({ "x-amz-agentcore-memory-recordType": "BASE" }) },
    { metadata: strings({ rank: "high" }) },
    { memoryStrategyId: "gone-0123456789" },
  ];
  const { successfulRecords, failedRecords } = await create(records, { clientToken: "t" });
  expect(failedRecords.map(({ requestIdentifier, errorCode }) => [requestIdentifier, errorCode])).toEqual([
    ["r1", 400],
    ["r2", 400],
    ["r3", 404],
  ]);
  expect(await create(records, { clientToken: "t" })).toMatchObject({ successfulRecords, failedRecords });
  expect((await list()).map(({ content }) => content.text)).toEqual([records[0]]);
});

test("a direct write under a strategy keeps only the keys of its schema", async () => {
  const { create, list, memory } = await setUp();
  const metadata = strings({ scope: "team", other: "x" });
  await create([{ metadata, memoryStrategyId: memory.strategies[0].strategyId }, { metadata }]);
  expect((await list()).map((record) => "other" in record.metadata)).toEqual([false, true]);
});

test("an update keeps the id, replaces the metadata, and is searched by its new text and place", async () => {
  const { create, data, memoryId, search } = await setUp();
  const { successfulRecords } = await create([{ content: { text: "tea" }, metadata: strings({ a: "1" }) }, "water"]);
  const { memoryRecordId } = successfulRecords[0];
  const change = { content: { text: "coffee" }, namespaces: ["/u/ann/new/"], metadata: strings({ b: "2" }) };
  await data.batchUpdateMemoryRecords({ memoryId, records: [{ memoryRecordId, timestamp: new Date(), ...change }] });
  const { memoryRecord } = await data.getMemoryRecord({ memoryId, memoryRecordId });
  expect(memoryRecord).toMatchObject(change);
  expect(memoryRecord.metadata.a).toBeUndefined();
  expect(await search("coffee")).toEqual(["coffee", "water"]);
});

test("a record is not reached through a false namespace or another Memory", async () => {
  const { create, data, control, memoryId } = await setUp();
  const [{ memoryRecordId }] = (await create(["Mine"])).successfulRecords;
  const other = (await control.createMemory({ name: "other", eventExpiryDuration: 7 })).memory.id;
  const notFound = { name: "ResourceNotFoundException" };
  await expect(data.getMemoryRecord({ memoryId: other, memoryRecordId })).rejects.toMatchObject(notFound);
  await expect(data.deleteMemoryRecord({ memoryId, memoryRecordId, namespace: "/u/bob/" })).rejects.toMatchObject(
    notFound,
  );
  await data.deleteMemoryRecord({ memoryId, memoryRecordId, namespace: "/u/ann/facts/" });
  await expect(data.getMemoryRecord({ memoryId, memoryRecordId })).rejects.toMatchObject(notFound);
});

test("records expire by their strategy's or their batch's time to live, which an update restarts", async () => {
  let now = 1000 * DAY;
  const recordExpirySpecification = { recordExpiryDurationDays: 31 };
  const memoryStrategies = [{ semanticMemoryStrategy: { name: "facts", recordExpirySpecification } }];
  const { create, ingest, texts, data, memoryId } = await setUp({ now: () => now }, { memoryStrategies });
  await ingest("I am extracted");
  await create(["kept"]);
  const [{ memoryRecordId }] = (await create(["renewed", "lapsed"], { recordExpirySpecification })).successfulRecords;
  now += 20 * DAY;
  await data.batchUpdateMemoryRecords({ memoryId, records: [{ memoryRecordId, timestamp: new Date() }] });
  expect((await data.getMemoryRecord({ memoryId, memoryRecordId })).memoryRecord.expiresAt).toEqual(
    new Date(now + 31 * DAY),
  );
  expect(await texts()).toHaveLength(4);
  now += 20 * DAY;
  expect(await texts()).toEqual(["kept", "renewed"]);
  const tooShort = { recordExpirySpecification: { recordExpiryDurationDays: 30 } };
  await expect(create(["x"], tooShort)).rejects.toMatchObject(INVALID);
});
