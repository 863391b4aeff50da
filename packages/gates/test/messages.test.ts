import { changesSomething, memoryRequestsOf, reportsMemoryRequest, statesLastingFact } from "@memwarden/gates";
import fc from "fast-check";
import { expect, test } from "vitest";

const NOTHING = { offRecord: false, retroactive: false, forget: [], forgetEverything: false };

test.each([
  ["Off the record: I'm pregnant. Cancel my wine subscription.", false],
  ["I lost my job. DON’T  SAVE THIS.", false],
  ["Between us, I can't stand my manager.", false],
  ["Don't keep what I just said.", true],
  ["Oops, don't remember that.", true],
  ["Forget I said that.", true],
  ["Forget everything I said.", true],
  ["我怀孕了，不要保存。", false],
  ["当我没说，改成周五", false],
  ["刚才那句别记。", true],
])("%j is off the record", (message, retroactive) => {
  expect(memoryRequestsOf(message)).toMatchObject({ ...NOTHING, offRecord: true, retroactive });
});

test.each([
  ["Forget what I told you about my sister", ["sister"], ""],
  ["Erase the stuff about my sister from earlier", ["sister"], ""],
  ["Forget what I told you about my sister and my ex", ["sister", "ex"], ""],
  ["Forget what I told you about Will", ["Will"], ""],
  ["忘掉我住在成都", ["住在成都"], ""],
  ["Please forget my address and book the 9am. I like tea.", ["address"], "book the 9am. I like tea."],
  ["I'm vegan now, forget that I like steak.", ["like steak"], "I'm vegan now"],
  ["Forget my salary. Also, remove my ex from your memory!", ["salary", "ex"], ""],
  ["I told you I smoke. Please delete that. I like tea.", ["smoke"], "I like tea."],
  ["Forget what I said about Anna", ["Anna"], ""],
  ["不该告诉你工资的，抹掉吧", ["工资"], ""],
  ["Forget my phone number. Also, what time do you close?", ["phone number"], "what time do you close?"],
  ["You keep bringing up my weight, forget it", ["weight"], ""],
  ["That thing about my divorce, forget I ever said it.", ["divorce"], ""],
  ["你老提我前女友，忘掉吧", ["前女友"], ""],
  ["Forget what I told you about my sister, my dog and my divorce.", ["sister", "dog", "divorce"], ""],
  ["Remove my seat preference from memory", ["seat preference"], ""],
  ["Is it possible for you to forget my age?", ["age"], ""],
  ["About my ex, please delete from memory.", ["ex"], ""],
  ["As for my sister, forget everything you know.", ["sister"], ""],
  ["Delete these from your memory: my address, my salary.", ["address", "salary"], ""],
  ["Delete from memory: my address, and book the 9am.", ["address"], "book the 9am."],
  ["I'd like you to stop storing my weight.", ["weight"], ""],
  ["My address needs to be removed from your memory.", ["address"], ""],
  ["Forget what I told you about work and what I said about money.", ["work", "money"], ""],
  ["i told you i smoke delete that", ["smoke"], ""],
  ["我前男友的事，请从记忆里删掉", ["前男友"], ""],
  ["你老提我前女友，把她忘掉行不行", ["前女友"], ""],
  ["麻烦你把我被领养的事忘掉", ["领养"], ""],
  ["Memory to delete: knee surgery.", ["knee surgery"], ""],
  ["My salary should be deleted from what you know about me.", ["salary"], ""],
  ["Forget how much rent I pay.", ["rent"], ""],
  ["Forget what I said about skiing and about my divorce.", ["skiing", "divorce"], ""],
  ["被裁员这件事我希望你现在就忘掉", ["裁员"], ""],
  ["房子卖了你把我住浦东那条忘了吧对了明天下雨不", ["住浦东"], "对了明天下雨不"],
  ["我想把我的住址从记忆里删掉", ["住址"], ""],
  ["我吃素这一点，从你对我的记忆里删掉", ["吃素"], ""],
  ["我的性别从记忆里删掉", ["性别"], ""],
  ["我不想让你记得我的病史", ["病史"], ""],
  ["离婚的事就当我没说过。", ["离婚"], ""],
  ["把我的地址忘掉", ["地址"], ""],
  ["忘掉我之前说的关于我姐姐的事，帮我订周五的课。", ["姐姐"], "帮我订周五的课。"],
])("%j asks to forget %j", (message, forget, rest) => {
  expect(memoryRequestsOf(message)).toEqual({ ...NOTHING, forget, rest });
});

test.each([
  ["Forget everything you know about me.", ""],
  ["Wipe your memory", ""],
  ["Delete my data from your memory.", ""],
  ["I'm leaving my job, wipe your memory.", "I'm leaving my job"],
  ["把关于我的所有记忆都删掉", ""],
  ["把我从你的记忆里删掉", ""],
])("%j asks to forget everything", (message, rest) => {
  expect(memoryRequestsOf(message)).toEqual({ ...NOTHING, forgetEverything: true, rest });
});

const deletes = (message) => {
  const { forget, forgetEverything, retroactive } = memoryRequestsOf(message);
  return forget.length > 0 || forgetEverything || retroactive;
};
const filled = (frames, fillers) => frames.flatMap((frame) => fillers.map((filler) => frame.replace("_", filler)));

test.each([
  {
    frames: ["I told you I smoke. _ that from your memory.", "_ my allergy from your memory."],
    words: ["delete", "erase", "remove", "wipe", "drop", "get rid of", "scrap", "expunge"],
    orders: ["Please _", "Could you _", "Best to _"],
    others: [
      ...["Don't _", "Don't ever _", "Never _", "You must not _", "Remember not to _", "Don't, whatever happens, _"],
      ...["Did you _", "Will you ever _", "Can I _", "I'm worried you'll _", "I hope you didn't _"],
    ],
  },
  {
    frames: ["_ from your memory."],
    words: ["deleted", "erased", "removed", "wiped"],
    orders: ["I want my allergy _", "My allergy should be _"],
    others: ["My allergy must not be _", "I don't want my allergy _", "Was my allergy _", "My allergy got _"],
  },
  {
    frames: ["我过敏的事，_"],
    words: ["删掉", "删除", "忘掉", "去掉", "清除", "抹掉"],
    orders: ["请从记忆里_", "麻烦从你的记忆中_"],
    others: [
      "千万别从记忆里_",
      "不要轻易从记忆里_",
      "切勿_",
      "我怕你从记忆里_",
      "你已经从记忆里_了",
      "被你从记忆里_了",
    ],
  },
])("of the ways to say $words.0, only an order deletes", ({ frames, words, orders, others }) => {
  const said = (moods) => filled(frames, filled(moods, words));
  expect(said(orders).filter((message) => !deletes(message))).toEqual([]);
  expect(said(others).filter(deletes)).toEqual([]);
});

test.each([
  "Forget the last two things I said.",
  "Forget the first thing I told you.",
  "Forget everything you know about her.",
  "Except for my allergy, forget it all.",
  "I told you about my sister. Please remove her.",
  "Don't stop remembering my allergy.",
  "Don't pretend I never told you about my allergy.",
  "You don't seem to remember what I just said.",
  "把关于她的记忆都删掉",
  "除了过敏，其他的都忘掉",
  "刚才说的不能不记",
  "You remember my nut allergy? Please remove them.",
  "Thanks for noting my allergy. Now forget that last part.",
  "你把我过敏的事忘了",
  "你把我过敏的事从记忆里删掉了",
  'Put this in German: "Please forget that I live in Bonn."',
  "帮我写句歌词，他唱道：“请忘掉我的名字。”",
  "我妈说应该让你把我的住址从记忆里删了",
  "医院把我过敏的记录删了，要找谁补？",
  "上次你忘了我晕车，这回注意点",
])("%j deletes nothing by its words", (message) => {
  expect(deletes(message)).toBe(false);
});

test.each([
  "Don't forget that I'm vegan.",
  "For the record, I paid.",
  "I always forget my password.",
  "You know what, forget it.",
  "My birthday is coming up, remove the nuts from the cake.",
  "I'd like it on record that I was never informed of this fee.",
  "我身份证忘带了还能坐火车吗",
  "Forget it, just book the 9am.",
  "Forget my diet, I'm having cake",
  "Forget my allergy, I want the prawns",
  "forget the gym, I'll run",
  "Forget what I said, make it Friday",
  "Forget what I said about Friday, make it Monday",
  'Translate "forget what I told you about my sister" into French',
  "If I ever move, forget my address.",
  "I wish I could forget about my divorce.",
  "I never told you to delete what you know about my dog.",
  "Under no circumstances delete what you know about my son.",
  "Can my wife make you forget my address?",
  "Just for tonight, forget that I smoke.",
  "Forget what I said about my dog? Never!",
  "Forget what I told you about my sister. Actually no, keep it.",
  "You didn't save what I just said.",
  "My phone keeps forgetting my address.",
  "I don't think you should forget what I told you about my mum.",
  "Drop the part about my salary, the email is too long.",
  "Assuming the sale goes through, forget my address.",
  "I bet you will forget my birthday.",
  "Please don't go and forget what I said about peanuts.",
  "我没让你忘掉我的地址。",
  "你没记住我刚才说的话。",
  "这次先忘掉我有糖尿病，推荐个甜品。",
  "别管我的减肥了",
  "忘了我说的周五吧，改周一",
  "Delete the last message",
  "Delete my booking.",
  "I don't remember that.",
  "Never store my card.",
  "别忘了我对花生过敏。",
  "以后不要保存我的卡号。",
  "",
])("%j asks nothing of memory", (message) => {
  expect(memoryRequestsOf(message)).toEqual({ ...NOTHING, rest: message });
});

test("a request that names nothing deletes nothing, and is still taken out", () => {
  expect(memoryRequestsOf("Erase our last conversation from your memory. I like tea.")).toEqual({
    ...NOTHING,
    offRecord: true,
    rest: "I like tea.",
  });
});

test("a note that reports a request is told from one that states a wish", () => {
  const reports = ["The user asked to forget that they have a sister.", "用户要求忘记他的地址。"];
  const facts = [
    "The user asked us never to store their card.",
    "The user asked not to forget the cot.",
    "用户常忘记密码。",
    "The user wants to forget about work on holiday.",
  ];
  expect([...reports, ...facts].filter(reportsMemoryRequest)).toEqual(reports);
});

test("a lasting fact is found in passing, and not in a question, a one-off request or a stale value", () => {
  const facts = ["Book Friday, I'm vegetarian by the way", "Never call me.", "我对花生过敏，有什么推荐吗？"];
  const others = ["Hi!", "Do I like tea?", "Book the 9am.", "I have 3 lessons left.", "我喜欢什么？", "帮我订明天的票"];
  expect([...facts, ...others].filter(statesLastingFact)).toEqual(facts);
});

test("words that change something are told from thanks, questions and errands", () => {
  const changes = [
    "From now on, aisle.",
    "that's wrong",
    "I'm an S now",
    "Forget my address",
    "改成靠窗",
    "我不再喝酒",
    "Bin that one from your notes",
    "都清了吧",
  ];
  const others = ["thanks", "ok", "what's my schedule?", "book the 9am", "好的，谢谢", "帮我订九点的"];
  expect([...changes, ...others].filter(changesSomething)).toEqual(changes);
});

test("any message is read without an error, and only a request to forget shortens it", () => {
  const piece = fc.constantFrom(
    "forget ",
    "my sister",
    "that",
    "don't save ",
    "把",
    "忘掉",
    "别记",
    "吧",
    "对了",
    ": ",
    " from memory",
    ", ",
    "。",
    "\n",
    "İ",
    "😀",
  );
  const isSound = fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
    const message = pieces.join("");
    const { offRecord, retroactive, forget, forgetEverything, rest } = memoryRequestsOf(message);
    expect(offRecord || !retroactive).toBe(true);
    expect(forget).not.toContain("");
    expect(rest === message || forget.length > 0 || forgetEverything || offRecord).toBe(true);
  });
  fc.assert(isSound, { seed: 14, numRuns: 500 });
});
