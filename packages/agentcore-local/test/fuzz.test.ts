import { BedrockRuntime } from "@aws-sdk/client-bedrock-runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { filter, MEMORY, note, provision, ROLE, serviceFor, strings, trajectory } from "./support.js";

const SECRET = "Zq8secret";

/** One good request of each operation, as the SDK puts it on the wire. */
async function recordRequests(service) {
  const requests = [];
  const handle = (request, options) => {
    const { method, path, body } = request;
    requests.push({
      method,
      path,
      body: JSON.parse((typeof body === "object" ? new TextDecoder().decode(body) : body) || "{}"),
    });
    return service.clientConfig.requestHandler.handle(request, options);
  };
  const config = { ...service.clientConfig, requestHandler: { handle } };
  const { data, control, memoryId, session, memory, ...short } = await provision(config, {
    namespaceKeys: [{ key: "dept" }],
  });
  const metadata = strings({ scope: "team" });
  const metadataFilters = [
    filter("scope", "EQUALS_TO", { stringValue: "team" }),
    filter("rank", "LESS_THAN", { numberValue: 1 }),
  ];
  const payload = [
    "I am a nurse",
    note("Likes tea."),
    trajectory({ tool: "t", ok: false }),
    { json: { content: { a: 1 } } },
  ];
  const { eventId } = await short.event(payload, { metadata, branch: { name: "main" } });
  const [{ memoryRecordId }] = (await short.create([{ metadata }])).successfulRecords;
  const step = { appendToPrompt: "p", modelId: "m" };
  const memoryStrategies = {
    addMemoryStrategies: [
      { customMemoryStrategy: { name: "c", configuration: { episodicOverride: { reflection: step } } } },
    ],
    modifyMemoryStrategies: [{ memoryStrategyId: memory.strategies[0].strategyId, namespaceTemplates: ["/x/"] }],
  };
  const guardrail = {
    guardrailIdentifier: "abc",
    guardrailVersion: "1",
    source: "INPUT",
    content: [{ text: { text: "a" } }],
  };
  await Promise.allSettled([
    short.ingest(payload, { metadata, extractionConfig: { namespaceVariables: { dept: "a" } } }),
    short.search("nurse", { topK: 5, metadataFilters }),
    short.list({ metadataFilters }),
    data.listEvents({ ...session, filter: { branch: { name: "main" }, eventMetadata: metadataFilters.slice(0, 1) } }),
    ...["listActors", "listSessions", "getEvent", "deleteEvent"].map((name) => data[name]({ ...session, eventId })),
    ...["getMemoryRecord", "deleteMemoryRecord"].map((name) => data[name]({ memoryId, memoryRecordId })),
    data.batchUpdateMemoryRecords({ memoryId, records: [{ memoryRecordId, timestamp: new Date(0), metadata }] }),
    data.batchDeleteMemoryRecords({ memoryId, records: [{ memoryRecordId }] }),
    data.listMemoryExtractionJobs({ memoryId, filter: { actorId: "ann" } }),
    data.startMemoryExtractionJob({ memoryId, extractionJob: { jobId: "j" } }),
    control.createMemory({ ...MEMORY, name: "other" }),
    control.updateMemory({ memoryId, memoryExecutionRoleArn: ROLE, memoryStrategies }),
    control.getMemory({ memoryId }),
    control.listMemories({}),
    control.deleteMemory({ memoryId: "absent-0123456789" }),
    new BedrockRuntime(config).applyGuardrail(guardrail),
  ]);
  // Arrival order and random tokens would make the run differ from one time to the next.
  for (const { body } of requests) delete body.clientToken;
  const keyOf = ({ method, path }) => method + path.replace(/[0-9a-f-]{10,}/g, "");
  return requests.sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
}

function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom(undefined, null, -1, 0.5, 1e308, "", "\0", "__proto__", "constructor", `${SECRET}, 好`.repeat(2000)),
  fc.constantFrom(
    `${SECRET}!`,
    [`${SECRET}!`],
    { [`${SECRET}!`]: SECRET },
    { [SECRET]: { stringValue: `${SECRET}!` } },
  ),
);

test("no mangled request gets a 500, or its own text back in an error", async () => {
  const service = serviceFor({ guardrails: [{ id: "abc", version: "1", detect: () => [] }] });
  const operations = new Set();
  service.on("request", ({ operation }) => operations.add(operation));
  const requests = await recordRequests(service);
  expect(operations.size).toBe(22);

  const statuses = new Set();
  const mangled = fc.asyncProperty(fc.nat(), fc.nat(), junk, fc.nat(9), async (which, where, value, how) => {
    const { method, path, body } = structuredClone(requests[which % requests.length]);
    const slots = [
      ...slotsOf(body),
      ...["nextToken", "maxResults", "sessionId", "namespace"].map((key) => [body, key]),
    ];
    const [parent, key] = slots[where % slots.length];
    parent[key] = value;
    const segments = path.split("/");
    if (how === 0) segments[where % segments.length] += `%${SECRET}`;
    const text = JSON.stringify(body);
    const sent = method === "GET" ? undefined : how === 1 ? text.slice(0, where % text.length) : text;
    const url = new URL("http://127.0.0.1");
    url.pathname = segments.join("/");
    const response = await service.fetch(new Request(url, { method, body: sent }));
    const reply = await response.text();
    statuses.add(response.status);
    expect(response.status, reply).toBeLessThan(500);
    if (!response.ok) expect(reply).not.toContain(SECRET);
  });
  await fc.assert(mangled, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 202, 400, 404]));
});

test("a deeply nested body is refused", async () => {
  const body = `{"a":${"[".repeat(200_000)}${"]".repeat(200_000)}}`;
  const response = await serviceFor().fetch(new Request("http://127.0.0.1/memories/", { method: "POST", body }));
  expect([response.status, (await response.json()).message]).toEqual([400, expect.stringContaining("nested")]);
});
