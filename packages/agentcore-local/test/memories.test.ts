import { expect, test } from "vitest";
import { MEMORY, ROLE, STRATEGIES, setUp } from "./support.js";

const step = { appendToPrompt: "Extract.", modelId: "model" };
const strict = (key) => ({ key, type: "STRING", extractionType: "STRICTLY_CONSISTENT" });
const semantic = (fields) => ({ memoryStrategies: [{ semanticMemoryStrategy: { name: "s", ...fields } }] });
const custom = (name, configuration) => ({ customMemoryStrategy: { name, configuration } });

test("strategies read back with their ids, types and default templates", async () => {
  const memoryStrategies = [
    { episodicMemoryStrategy: { name: "plain" } },
    custom("own", { userPreferenceOverride: { extraction: step } }),
    custom("deep", { episodicOverride: { reflection: { ...step, namespaceTemplates: ["/strategies/"] } } }),
  ];
  const { control, memoryId } = await setUp({}, { memoryStrategies, memoryExecutionRoleArn: ROLE });
  const atActor = "/strategies/{memoryStrategyId}/actors/{actorId}/";
  expect((await control.getMemory({ memoryId })).memory.strategies).toMatchObject([
    {
      strategyId: expect.stringMatching(/^plain-[a-zA-Z0-9]{10}$/),
      type: "EPISODIC",
      namespaceTemplates: [`${atActor}sessions/{sessionId}/`],
      configuration: { reflection: { episodicReflectionConfiguration: { namespaceTemplates: [atActor] } } },
    },
    {
      type: "CUSTOM",
      configuration: {
        type: "USER_PREFERENCE_OVERRIDE",
        extraction: { customExtractionConfiguration: { userPreferenceExtractionOverride: step } },
      },
    },
    { configuration: { reflection: { customReflectionConfiguration: { episodicReflectionOverride: step } } } },
  ]);
});

test.each([
  ["already exists", { name: "test" }],
  ["'name'", { name: "with-hyphen" }],
  ["'eventExpiryDuration'", { eventExpiryDuration: 3 }],
  ["one strategy of each", { memoryStrategies: [STRATEGIES[0], { semanticMemoryStrategy: { name: "again" } }] }],
  ["memoryExecutionRoleArn", { memoryStrategies: [custom("c", { semanticOverride: {} })] }],
  ["namespaceKeys", semantic({ namespaceTemplates: ["/{dept}/"] })],
  ["namespaceTemplates", semantic({ namespaceTemplates: ["/a/\n"] })],
  ["not both", semantic({ namespaces: ["/a/"], namespaceTemplates: ["/a/"] })],
  ["indexed key of type STRING", semantic({ memoryRecordSchema: { metadataSchema: [strict("unindexed")] } })],
  ["at most 3", semantic({ memoryRecordSchema: { metadataSchema: ["a", "b", "c", "d"].map(strict) } })],
  [
    "{sessionId}",
    { memoryStrategies: [{ summaryMemoryStrategy: { name: "s", namespaceTemplates: ["/{actorId}/"] } }] },
  ],
  ["prefix", { memoryStrategies: [{ episodicMemoryStrategy: { name: "e", namespaceTemplates: ["/e/{actorId}/"] } }] }],
  ["unique", { indexedKeys: ["scope", "Scope"].map((key) => ({ key, type: "STRING" })) }],
  ["regexPattern", { namespaceKeys: [{ key: "a", validation: { regexPattern: "(" } }] }],
])("CreateMemory is refused, with %s in the reason", async (reason, input) => {
  const { control } = await setUp();
  await expect(control.createMemory({ ...MEMORY, name: "second", ...input })).rejects.toMatchObject({
    name: "ValidationException",
    message: expect.stringContaining(reason),
  });
});

test("an update adds, changes and deletes strategies, keeps records, and is all or nothing", async () => {
  const { control, memoryId, memory, ingest, list } = await setUp();
  await ingest("I am a nurse");
  const [facts, prefs] = memory.strategies.map(({ strategyId }) => strategyId);
  await control.updateMemory({
    memoryId,
    addIndexedKeys: [{ key: "team", type: "STRING" }],
    memoryStrategies: {
      addMemoryStrategies: [{ summaryMemoryStrategy: { name: "sum" } }],
      modifyMemoryStrategies: [{ memoryStrategyId: facts, namespaceTemplates: ["/v2/{actorId}/"] }],
      deleteMemoryStrategies: [{ memoryStrategyId: prefs }],
    },
  });
  const addMemoryStrategies = ["a", "b", "c", "d"].map((name) => custom(name, { semanticOverride: {} }));
  await expect(
    control.updateMemory({ memoryId, memoryExecutionRoleArn: ROLE, memoryStrategies: { addMemoryStrategies } }),
  ).rejects.toMatchObject({ name: "ServiceQuotaExceededException", $metadata: { httpStatusCode: 402 } });

  const changed = (await control.getMemory({ memoryId })).memory;
  expect(changed.strategies.map(({ name }) => name)).toEqual(["facts", "episodes", "sum"]);
  expect(changed.indexedKeys).toHaveLength(4);
  await ingest("I have a dog");
  const namespaces = (await list({ memoryStrategyId: facts })).flatMap((record) => record.namespaces);
  expect(namespaces).toEqual(["/u/ann/facts/", "/v2/ann/"]);
});

test("a Memory refuses changes until it is ACTIVE", async () => {
  let now = 0;
  const { control, memory, memoryId } = await setUp({ provisioningMs: 1000, now: () => now });
  expect([memory.status, memory.strategies[0].status]).toEqual(["CREATING", "CREATING"]);
  await expect(control.updateMemory({ memoryId, description: "x" })).rejects.toThrow("transitional");
  now = 1000;
  expect((await control.updateMemory({ memoryId, description: "x" })).memory.status).toBe("UPDATING");
  now = 2000;
  expect((await control.getMemory({ memoryId })).memory).toMatchObject({ status: "ACTIVE", description: "x" });
});

test("Memories are listed by page, and a deleted one is gone", async () => {
  const { control, memoryId, list } = await setUp();
  const { memory } = await control.createMemory({ name: "zed", eventExpiryDuration: 7 });
  const { nextToken } = await control.listMemories({ maxResults: 1 });
  await control.deleteMemory({ memoryId });
  expect((await control.listMemories({ nextToken })).memories.map(({ id }) => id)).toEqual([memory.id]);
  await expect(list()).rejects.toMatchObject({ name: "ResourceNotFoundException" });
});
