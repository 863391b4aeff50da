import { expect, test } from "vitest";
import { filter, message, RECORD_TYPE, setUp, strings, trajectory } from "./support.js";

const failed = (tool, args, error?) => ({ tool, args, ok: false, error });
const worked = (tool, args = {}) => ({ tool, args, ok: true });
const fixed = trajectory(
  failed("cancel_action", { id: "[ID_1]" }, "TIMEZONE_REQUIRED"),
  worked("cancel_action", { id: "[ID_1]", user_timezone: "Asia/Shanghai" }),
);

async function pool(options = {}) {
  const tools = await setUp(options);
  const ofType = (stringValue) => async () => {
    const metadataFilters = [filter(RECORD_TYPE, "EQUALS_TO", { stringValue })];
    return (await tools.texts({ namespacePath: "/u/ann/episodes/", metadataFilters })).map((text) => JSON.parse(text));
  };
  return { ...tools, episodes: ofType("BASE"), lessons: ofType("REFLECTION") };
}

test("talk with no tool call is no episode", async () => {
  const { ingest, episodes } = await pool();
  await ingest(["Cancel my class", message("ASSISTANT", "I cancelled it.")]);
  expect(await episodes()).toEqual([]);
});

test("a trajectory becomes an episode in its session, in the service's format", async () => {
  const { ingest, episodes, list } = await pool();
  await ingest(["I am a nurse. Cancel my class.", fixed]);
  const [episode] = await episodes();
  expect(Object.keys(episode)).toEqual(["situation", "intent", "assessment", "justification", "reflection", "turns"]);
  expect(episode).toMatchObject({ intent: "Cancel my class.", assessment: "Yes" });
  expect(episode.turns.map((turn) => turn.assessmentAssistant)).toEqual(["No", "Yes"]);
  expect(await list({ namespacePath: undefined, namespace: "/u/ann/episodes/s1/" })).toHaveLength(1);
});

test("episodes of one lesson gather into one reflection, whose support can be counted", async () => {
  const { ingest, episodes, lessons } = await pool();
  const confidences = [];
  for (const sessionId of ["a", "b", "c"]) {
    await ingest(fixed, { sessionId });
    confidences.push((await lessons())[0].confidence);
  }
  await ingest(trajectory(failed("cancel_action", {}, "TOO_LATE")));
  const [lesson, other] = await lessons();
  expect(lesson).toMatchObject({
    title: "cancel_action fails with TIMEZONE_REQUIRED",
    hints: 'It worked after adding user_timezone = "Asia/Shanghai". Supported by 3 episodes.',
  });
  expect(other.title).toBe("cancel_action fails with TOO_LATE");
  expect(confidences).toEqual(["0.33", "0.50", "0.60"]);
  expect((await episodes()).filter(({ reflection }) => reflection.includes(lesson.title))).toHaveLength(3);
});

test("a failure with no code and no fix is still a lesson, and a later fix replaces its hint", async () => {
  const { ingest, episodes, lessons } = await pool();
  const failure = failed("book", { cabin: "[TEXT_1]", payment: "[ID_1]" });
  await ingest(trajectory(failure));
  expect((await episodes())[0].assessment).toBe("No");
  expect((await lessons())[0].hints).toMatch(/cabin, payment.*No fix is known yet/);

  await ingest(trajectory(failure, worked("get_user"), worked("book", { cabin: "[TEXT_1]", payment: "[ID_2]" })));
  await ingest(trajectory(failure));
  expect((await lessons()).map(({ hints }) => hints)).toEqual([
    "It worked after calling get_user, and changing payment. Supported by 3 episodes.",
  ]);
});

test.each([
  [{ a: 1 }, { a: 1 }, "on a retry"],
  [{ a: 1, b: 2 }, { a: 1 }, "after leaving out b."],
  [{ a: { b: "x" } }, { a: { b: "y" } }, 'after changing a.b to "y".'],
  [{ legs: [{ no: 1 }, { no: 2 }] }, { legs: [{ no: 1 }] }, "after sending fewer legs."],
])("from %j to %j, it worked %s", async (before, after, expected) => {
  const { ingest, lessons } = await pool();
  await ingest(trajectory(failed("t", before, "E"), worked("t", after)));
  expect((await lessons())[0].hints).toContain(`It worked ${expected}`);
});

test("a chain of tools that worked is a lesson, and a single call is not", async () => {
  const { ingest, lessons } = await pool();
  await ingest(trajectory(worked("query")));
  await ingest({ json: { content: { tool_trajectory: [worked("query"), worked("query"), worked("redeem")] } } });
  expect((await lessons()).map(({ title }) => title)).toEqual(["A chain that works: query → redeem"]);
});

test("reflections keep to their strict group, and carry its keys only when switched to", async () => {
  for (const reflectionKeys of [false, true]) {
    const { ingest, list } = await pool({ reflectionKeys });
    for (const scope of ["team", "private"]) await ingest(fixed, { metadata: strings({ scope }) });
    const reflections = await list({ namespacePath: undefined, namespace: "/u/ann/episodes/" });
    const scopes = reflections.map(({ metadata }) => metadata.scope?.stringValue);
    expect(scopes).toEqual(reflectionKeys ? ["team", "private"] : [undefined, undefined]);
  }
});

test("a reflection that was moved away stays away when more episodes support it", async () => {
  const { ingest, list, data, memoryId, lessons } = await pool();
  await ingest(fixed);
  const [{ memoryRecordId }] = await list({ namespacePath: undefined, namespace: "/u/ann/episodes/" });
  const records = [{ memoryRecordId, namespaces: ["/retired/"], timestamp: new Date() }];
  await data.batchUpdateMemoryRecords({ memoryId, records });
  await ingest(fixed);
  expect(await lessons()).toEqual([]);
});

test("a huge or malformed trajectory still gives valid JSON within the limit", async () => {
  const { ingest, texts } = await pool();
  const steps = Array.from({ length: 150 }, (_, at) => failed(`tool_${at}`, { text: '"'.repeat(250) }, `E${at}`));
  await ingest(trajectory(...steps, null, 7, { tool: {} }));
  await ingest(message("TOOL", '{"tool_trajectory": "none"}'));
  const all = await texts();
  expect(all).toHaveLength(9);
  for (const text of all) expect(JSON.stringify(JSON.parse(text)).length).toBeLessThanOrEqual(16_000);
});
