import { describe, expect, test } from "vitest";
import { filter, setUp, strings, trajectory } from "./support.js";

const FACTS = [
  "I am allergic to peanuts",
  "用户偏好周末上午的Python课程",
  "用户住在上海",
  "The user pays with PayPal",
  "The user drinks café au lait",
  "The user runs marathons",
];

/** Past a few hundred records, a search goes through the index. */
describe.each([0, 400])("among %i newer records", (count) => {
  async function filled() {
    const tools = await setUp();
    await tools.create(FACTS);
    await tools.ingest(trajectory({ tool: "book_reservation", ok: false }));
    await tools.ingest(trajectory({ tool: "updateAddress", ok: false }));
    await tools.create([
      "The red kettle is in the shed",
      { content: { text: "A red herring" }, metadata: strings({ scope: "rare" }) },
    ]);
    for (let start = 0; start < count; start += 100) {
      await tools.create(
        Array.from({ length: 100 }, (_, at) => `${["red", "kettle", "shed"][at % 3]} thing ${start + at}`),
      );
    }
    await tools.create([{ content: { text: "red kettle shed peanuts allergy" }, namespaces: ["/u/anna/facts/"] }]);
    return tools;
  }

  test("the best match comes first, in English and Chinese", async () => {
    const { search } = await filled();
    const cases = {
      ...{ allergy: 0, "Any food allergies?": 0, 过敏: 0, 周末: 1, 上午: 1, python: 1, ＰＹＴＨＯＮ: 1, 上海: 2 },
      ...{ paypal: 3, cafe: 4, running: 5 },
    };
    for (const [query, at] of Object.entries(cases)) expect((await search(query))[0], query).toBe(FACTS[at]);
  });

  test("a lesson is found by the words of its tool, ahead of its episodes", async () => {
    const { search } = await filled();
    const cases = {
      "booking failed": "book_reservation",
      预订失败: "book_reservation",
      "address failure": "updateAddress",
    };
    for (const [query, tool] of Object.entries(cases))
      expect(JSON.parse((await search(query))[0]).title).toContain(tool);
  });

  test("an old record with all of the words beats new ones with one", async () => {
    const { search } = await filled();
    expect((await search("red kettle shed"))[0]).toBe("The red kettle is in the shed");
  });

  test("filters apply before the top-k is cut", async () => {
    const { search } = await filled();
    for (const only of [filter("scope", "EQUALS_TO", { stringValue: "rare" }), filter("scope", "EXISTS")]) {
      expect(await search("red", { topK: 3, metadataFilters: [only] })).toEqual(["A red herring"]);
    }
  });

  test("the top-k is filled with the newest", async () => {
    const { search, create } = await filled();
    await create(["Older", "Newest"]);
    expect(await search("marathon", { topK: 3 })).toEqual([FACTS[5], "Newest", "Older"]);
  });

  test("a query is only text, whatever search syntax it holds", async () => {
    const { search } = await filled();
    for (const query of ['"', "NOT marathons AND (", "tokens: marathons*", "§ ¶food \0 \ud800", "ǅ ß İ ½ \u0301"]) {
      expect(await search(query, { topK: 2 }), query).toHaveLength(2);
    }
  });
});

test("common words are still found together in a namespace of thousands", async () => {
  const { create, search } = await setUp();
  const filler = Array.from({ length: 100 }, (_, at) => (at % 2 ? "red" : "kettle"));
  for (let batch = 0; batch < 50; batch++) await create(batch === 40 ? ["A red kettle"] : filler);
  expect((await search("red kettle"))[0]).toBe("A red kettle");
});

test("results past the page size come on further pages, with falling scores", async () => {
  const { create, data, memoryId } = await setUp();
  await create(Array.from({ length: 30 }, (_, at) => `tea ${"leaf ".repeat(at % 2)}${at}`));
  const request = { memoryId, namespacePath: "/", searchCriteria: { searchQuery: "tea leaf", topK: 25 } };
  const first = await data.retrieveMemoryRecords(request);
  const second = await data.retrieveMemoryRecords({ ...request, nextToken: first.nextToken });
  const found = [...first.memoryRecordSummaries, ...second.memoryRecordSummaries];
  expect(new Set(found.map((record) => record.memoryRecordId)).size).toBe(25);
  expect(second.nextToken).toBeUndefined();
  const scores = found.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});
