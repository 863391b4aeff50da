import { formatRecall } from "@memwarden/core";
import { describe, expect, test } from "vitest";
import { openMemory, texts, turn } from "../support/memory.js";

const SHOP = { acme: "tools: { side_effects: [cancel] }" };
const AGENTS = {
  acme: `agents:
  helper: {}
  nurse: { allowed_classifications: [internal, restricted] }
  auditor: { reads_every_scope: true }`,
};
const cancel = (args = {}) => [{ tool: "cancel", args, ok: true }];
const idsIn = (result) => [...formatRecall(result).matchAll(/, id (\S+)\)/g)].map(([, id]) => id);

async function withFacts(facts, policy = SHOP, options = {}) {
  const opened = await openMemory(policy, options);
  for (const fact of facts) await opened.session().remember(fact);
  return { ...opened, held: async (identity) => texts(await opened.session(identity).list()).sort() };
}

describe("off the record", () => {
  test.each([
    [{ user: "Off the record: I'm pregnant. Cancel my wine subscription." }],
    [{ user: "这个别记下来：我怀孕了。帮我退订红酒。" }],
    [{ user: "Keep it under your hat, I'm pregnant. Cancel the wine.", offRecord: true }],
  ])("%j reaches neither pool, though a tool ran", async (said) => {
    const { session, requests, audit } = await openMemory(SHOP);
    const result = await session().save(turn({ ...said, steps: cancel(), note: "The user is pregnant." }));
    expect(result).toMatchObject({ status: "skipped", reason: expect.stringContaining("off the record") });
    expect([requests, audit.length]).toEqual([[], 1]);
  });

  test.each([
    [
      "Off the record: I'm pregnant.",
      "Since you are pregnant, I booked the mild one.",
      "The user is pregnant.",
      "pregnant",
    ],
    ["这个别记下来：我怀孕了。", "考虑到您怀孕，已改成温和的课程。", "用户已经怀孕。", "怀孕"],
  ])("nor does a later reply, note or argument that repeats %j", async (user, reply, note, word) => {
    const { session, requests } = await openMemory(SHOP);
    const conversation = session();
    const earlier = [turn({ user }), ...Array.from({ length: 60 }, (_, n) => turn({ user: `Show page ${n}` }))];
    for (const each of earlier) await conversation.save(each);
    const later = turn({
      user: "I keep bees.",
      reply,
      steps: cancel({ why: word }),
      note: `${note} The user keeps bees.`,
    });
    await conversation.save(later);
    await session({ session: "s2" }).save(later, { earlier });
    expect(await conversation.remember(note)).toMatchObject({ status: "skipped" });
    expect(JSON.stringify(requests)).not.toContain(word);
    expect(texts(await conversation.recallFacts("bees")).join()).toContain("bees");

    await conversation.save(turn({ user: `You can note it now: ${word}`, note }));
    expect(JSON.stringify(requests)).toContain(word);
  });

  test("a standing wish is a fact", async () => {
    const { session } = await openMemory();
    await session().save(turn({ user: "Never store my card.", note: "The user never wants their card stored." }));
    expect(texts(await session().list()).join()).toMatch(/card/);
  });

  test("what was just said is taken back", async () => {
    const { session, held } = await withFacts(["The user likes jazz."]);
    const conversation = session();
    await conversation.save(turn({ user: "I collect stamps.", note: "The user collects stamps." }));
    expect(await conversation.save(turn({ user: "Don't remember what I just said." }))).toMatchObject({ deleted: 1 });
    expect(await held()).toEqual(["The user likes jazz."]);
  });
});

describe("what holds for a day", () => {
  test.each([
    ["I'm driving tonight, I don't drink.", "tonight"],
    ["I have a meeting at 3 today, so I prefer the morning.", "today"],
    ["I prefer the morning because I have a meeting at 3 today.", "today"],
    ["Since I have a call at 4 today, I prefer the morning.", "today"],
    ["今晚要开车，我不喝酒。", "今晚"],
    ["我明天体检，我不吃早饭。", "明天"],
    ["因为我今晚要加班，我喜欢晚一点的课。", "今晚"],
  ])("is never recalled without its day: %j", async (said, day) => {
    for (const parts of [{ user: said, note: "The user likes jazz." }, { note: said }]) {
      const { session, held } = await withFacts([]);
      await session().save(turn(parts));
      expect((await held()).filter((text) => !text.includes("jazz"))).toEqual([expect.stringContaining(day)]);
    }
  });

  test("is still cut from beside a fact that doesn't follow from it", async () => {
    const { held } = await withFacts(["我今天下单了，我对花生过敏。"]);
    expect(await held()).toEqual(["我对花生过敏。"]);
  });
});

describe("a request to forget", () => {
  test.each([
    [
      "The user's sister lives in Leeds.",
      "Forget what I told you about my sister.",
      "The user asked to forget that their sister lives in Leeds.",
      "sister",
    ],
    ["用户的妹妹住在苏州。", "把我妹妹的事忘掉吧。", "用户要求忘记妹妹的事。", "妹妹"],
  ])("deletes %j, and is not stored", async (fact, user, note, word) => {
    const { session, held, sent } = await withFacts([fact, "The user likes jazz."]);
    const result = await session().save(turn({ user, reply: `OK: ${fact}`, steps: cancel(), note }));
    expect(result).toMatchObject({ status: "saved", deleted: 1 });
    expect((await held()).filter((text) => !text.includes("cancel"))).toEqual(["The user likes jazz."]);
    expect(JSON.stringify(sent("IngestData"))).not.toContain(word);
  });

  test.each([
    ["Forget my allergy.", "The user is allergic to peanuts.", "The user's son is allergic to eggs."],
    ["忘掉我过敏的事。", "用户对花生过敏。", "用户的儿子对海鲜过敏。"],
    ["Forget what I said about the interview.", "The user dreads interviews.", "The user is interested in history."],
    ["Forget where I live.", "I live at 12 Oak Road.", "The user's sister lives in Leeds."],
    ["Forget my address.", "The user lives on Elm Street.", "The user has a second email address."],
    ["Forget my job.", "The user works at Siemens.", "The user works out daily."],
    ["Forget my wife's preferences.", "The user's wife likes opera.", "The user's wife is a vet."],
    ["Forget that my wife hates raw red onions.", "My wife hates raw red onions.", "The user hates raw red onions."],
    ["Forget about my sister, but keep her birthday.", "My sister is a vet.", "My sister's birthday is 4 May."],
    ["Clear my seat preference.", "I prefer aisle seats.", "The user prefers tea."],
    ["About my ex, please delete from memory.", "The user's ex is a pilot.", "The user likes jazz."],
    ["我前男友的事，请从记忆里删掉", "用户的前男友是飞行员。", "用户喜欢喝茶。"],
    ["Forget that I bake.", "The user bakes on Sundays.", "The user loves baked beans."],
    ["Forget that I love baked beans.", "The user loves baked beans.", "The user bakes on Sundays."],
    ["Delete my weight from memory.", "The user weighs 96 kg.", "The user is 180 cm tall."],
    ["Forget that I'm scared of heights.", "The user is afraid of heights.", "The user is afraid of dogs."],
    ["麻烦你把我抽烟这事儿忘了", "用户每天抽一包烟。", "用户喜欢看烟花。"],
    ["请删除我的座位偏好", "我喜欢靠窗的座位。", "用户喜欢喝茶。"],
    ["忘掉关于猫的事。", "用户养了一只猫叫咪咪。", "用户习惯在天猫购物。"],
    ["把关于我妈妈的记忆都删了。", "我妈有高血压。", "我爸有高血压。"],
  ])("%j deletes %j and leaves %j", async (user, goes, stays) => {
    const { session, held } = await withFacts([goes, stays]);
    expect(await session().save(turn({ user }))).toMatchObject({ deleted: 1 });
    expect(await held()).toEqual([stays]);
  });

  test.each([
    ["The user is allergic to peanuts.", "My son is allergic to peanuts.", "Don't keep what I just said."],
    ["用户对花生过敏。", "我儿子对花生过敏。", "刚才那句别记。"],
  ])("for the last turn leaves the older %j", async (older, said, user) => {
    const { session, held } = await withFacts([older]);
    const conversation = session();
    await conversation.save(turn({ user: said, note: said }));
    await conversation.save(turn({ user }));
    expect(await held()).toEqual([older]);
  });

  test.each([
    ["The user is allergic to peanuts.", "I told you I'm allergic to peanuts. Don't ever delete that."],
    ["The user is allergic to peanuts.", "Was my allergy removed from your memory?"],
    ["The user has two children.", "Forget the last two things I said."],
    ["用户对花生过敏。", "别从记忆里删掉我过敏的事"],
    ["用户的姐姐是兽医。", "我姐的事留着我哥的事你忘掉"],
    ["My allergy is severe.", "My allergy is severe. It was raining. Delete that from your memory."],
    ["用户对花生过敏。", "我过敏的事你们客服给删了"],
  ])("leaves %j after %j", async (fact, user) => {
    const { session, held } = await withFacts([fact]);
    const result = await session().save(turn({ user }));
    expect(await held()).toContain(fact);
    expect(result.asksForErasure).toBeFalsy();
  });

  test("for everything is left for the application to confirm", async () => {
    const { session, held } = await withFacts(["The user likes jazz."]);
    const result = await session().save(turn({ user: "Forget everything you know about me." }));
    expect([result.asksForErasure, await held()]).toEqual([true, ["The user likes jazz."]]);
  });

  test("fails loudly if the record can't be deleted", async () => {
    const { session, store } = await withFacts(["The user's sister lives in Leeds."]);
    store.service.set({ deny: ["BatchDeleteMemoryRecords", "DeleteMemoryRecord"] });
    await expect(session().save(turn({ user: "Forget about my sister." }))).rejects.toMatchObject({
      code: "save_failed",
    });
  });
});

describe("`outdated`", () => {
  const OLD = "The user commutes by bicycle.";
  const change = (outdated) =>
    turn({ user: "That is out of date.", note: "The user takes the tram to work.", outdated });

  test.each([
    ["a short id", (shown) => [change(idsIn(shown))]],
    ["a full id", (shown) => [change([shown.records[0].id])]],
  ])("replaces a record by %s", async (_, saves) => {
    const { session, held } = await withFacts([OLD]);
    const conversation = session();
    await conversation.save(...saves(await conversation.recallFacts("commute")));
    expect(await held()).toEqual(["The user takes the tram to work."]);
  });

  test.each([
    ["a block", (shown) => ({ recalled: [formatRecall(shown)] })],
    ["the text", (shown) => ({ recalled: texts(shown) })],
    [
      "an earlier search",
      (shown) => ({ earlier: [turn({ steps: [{ tool: "search_user_preferences", result: formatRecall(shown) }] })] }),
    ],
  ])("a stateless caller proves that it was shown by %s", async (_, proof) => {
    const { session, held } = await withFacts([OLD]);
    const shown = await session().list();
    await session().save(change(idsIn(shown)), proof(shown));
    expect(await held()).not.toContain(OLD);
  });

  test.each([
    ["it was not shown", (ids) => [change(ids), { recalled: [] }]],
    [
      "only a page showed it",
      (ids, shown) => [{ ...change(ids), steps: [{ tool: "read", result: formatRecall(shown) }] }, { recalled: [] }],
    ],
    ["the user changed nothing", (ids) => [{ ...change(ids), user: "Summarise this page" }]],
    ["the caller forbids it", (ids) => [change(ids), { forget: false }]],
  ])("is ignored and audited when %s", async (_, save) => {
    const { session, held, audit } = await withFacts([OLD]);
    const conversation = session();
    const shown = await conversation.list();
    await conversation.save(...save(idsIn(shown), shown));
    expect(audit.at(-1)).toMatchObject({ action: "save", ignoredIds: 1 });
    expect(await held()).toContain(OLD);
  });

  test.each(["Forget all of that", "Please forget that.", "那个你忘了吧"])("says what %j means", async (user) => {
    const { session, held } = await withFacts([OLD]);
    const conversation = session();
    const outdated = idsIn(await conversation.list());
    await conversation.save(turn({ user, note: "The user asked to forget that they commute by bicycle.", outdated }));
    expect(await held()).toEqual([]);
  });

  test("deletes three at most, and only once the replacement is stored", async () => {
    const { session, held, store } = await withFacts(
      ["jazz", "chess", "tea", "figs", "opera"].map((it) => `The user likes ${it}.`),
    );
    const conversation = session();
    const said = change(idsIn(await conversation.list()));
    store.service.set({ deny: ["IngestData"] });
    await expect(conversation.save(said)).rejects.toMatchObject({ code: "save_failed" });
    expect(await held()).toHaveLength(5);
    store.service.set({ deny: [] });
    expect(await conversation.save(said)).toMatchObject({ status: "saved", deleted: 3, ignoredIds: 2 });
  });

  test("hands the record's stricter labels on to its replacement", async () => {
    const { session, held } = await withFacts([], AGENTS);
    const nurse = session({ agent: "nurse" });
    await nurse.remember(OLD, { data_classification: "restricted" });
    await nurse.save(change(idsIn(await nurse.list())));
    expect((await nurse.list()).records.map(({ labels }) => labels.data_classification)).toEqual(["restricted"]);
    expect(await held()).toEqual([]);
  });
});

describe("a session", () => {
  test("corrects and forgets a record, and audits each", async () => {
    const { session, held, audit } = await withFacts([], AGENTS);
    const nurse = session({ agent: "nurse" });
    await nurse.remember("The user's dog is called Rex.", { data_classification: "restricted" });
    const only = async () => (await nurse.list()).records[0];
    expect(await nurse.correct((await only()).id, "The user has 45 credits left.")).toMatchObject({
      status: "skipped",
    });
    await nurse.correct((await only()).id, "The user has a cat, Tom, and always pays with 4111 1111 1111 1111.");
    expect(await only()).toMatchObject({
      text: expect.stringMatching(/Tom.*\[CARD_1]/),
      labels: { data_classification: "restricted" },
    });
    expect(await held({ agent: "nurse" })).toHaveLength(1);
    const { id } = await only();
    await nurse.forget(id);
    expect(await held({ agent: "nurse" })).toEqual([]);
    expect(audit.filter(({ action }) => action === "correct")).toHaveLength(2);
    expect(audit.find(({ action }) => action === "erasure")).toMatchObject({
      target: "record",
      agent: "nurse",
      recordIds: [id],
    });
  });

  test.each([[{ user: "bob" }], [{ agent: "nurse" }], [{ agent: "auditor" }]])(
    "as %j changes nothing of Ann's helper",
    async (identity) => {
      const { session, held } = await withFacts(["The user likes jazz."], AGENTS);
      const [{ id }] = (await session().list()).records;
      await expect(session(identity).forget(id)).rejects.toMatchObject({ code: "unknown_record" });
      await expect(session(identity).correct(id, "The user likes pop.")).rejects.toMatchObject({
        code: "unknown_record",
      });
      const conversation = session(identity);
      await conversation.list();
      await conversation.save(turn({ user: "Forget that I like jazz.", outdated: [id] }));
      expect(await held()).toEqual(["The user likes jazz."]);
    },
  );

  test("never changes a shared record", async () => {
    const { session } = await openMemory(SHOP);
    await session().save(turn({ steps: cancel() }));
    const { id } = (await session().recallExperience("cancel")).records.find(({ pool }) => pool === "shared");
    await expect(session().forget(id)).rejects.toMatchObject({ code: "unknown_record" });
  });

  test.each([
    ["off", [], true],
    ["read_only", ["The user likes jazz."], false],
  ])("with memory %s recalls %j, and changes nothing", async (memory, recalled, isSilent) => {
    const { session, held, requests, audit } = await withFacts(["The user likes jazz."]);
    const [{ id }] = (await session().list()).records;
    const [sent, audited] = [requests.length, audit.length];
    const limited = session({ memory });
    expect(await limited.save(turn({ user: "Forget that I like jazz.", steps: cancel() }))).toMatchObject({
      status: "skipped",
    });
    expect(await limited.remember("The user likes pop.")).toMatchObject({ status: "skipped" });
    expect(texts(await limited.recallFacts("jazz"))).toEqual(recalled);
    await expect(limited.forget(id)).rejects.toMatchObject({ code: "read_only" });
    await expect(limited.correct(id, "The user likes pop.")).rejects.toMatchObject({ code: "read_only" });
    expect([requests.length === sent, audit.length - audited]).toEqual([isSilent, 5]);
    expect(await held()).toEqual(["The user likes jazz."]);
  });

  test.each([[{ memory: "readonly" }], [{ memory: false }], [{ consent: "health" }]])("refuses %j", async (given) => {
    const { session } = await openMemory();
    expect(() => session(given)).toThrow(/`memory`|`consent`/);
  });
});

describe("the newest statement wins", () => {
  const WAYS = {
    remember: (session, text) => session.remember(text),
    save: (session, text) => session.save(turn({ user: text, note: text })),
  };
  const PAIRS = Object.keys(WAYS).flatMap((first) => Object.keys(WAYS).map((second) => [first, second]));

  test.each(PAIRS)("through %s and then %s, and a change back works", async (first, second) => {
    const { session, held } = await withFacts(["I am allergic to peanuts.", "I am allergic to shellfish."]);
    for (const [before, after] of [
      ["I love Nike.", "I don't like Nike any more."],
      ["我住在杭州。", "我住在成都。"],
    ]) {
      await WAYS[first](session(), before);
      await WAYS[second](session(), after);
      expect((await held()).filter((text) => text === before || text === after)).toEqual([after]);
      await WAYS[first](session(), before);
      expect((await held()).filter((text) => text === before || text === after)).toEqual([before]);
    }
    expect((await held()).filter((text) => text.includes("allergic"))).toHaveLength(2);
  });

  test("a recall shows each record's day and short id", async () => {
    const { session } = await withFacts(["The user likes jazz."]);
    const result = await session().recallFacts("jazz");
    const [{ id, createdAt }] = result.records;
    expect(formatRecall(result)).toContain(`(${createdAt.slice(0, 10)}, id ${id.slice(-8)}) The user likes jazz.`);
  });
});
