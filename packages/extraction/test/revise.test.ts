import { consolidate, draftsFrom, rank, revise } from "@memwarden/extraction";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

/** Each line is an earlier statement and a later one. */
const pairs = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((text) => text.trim()));

const REPLACED = {
  "another of one kind is preferred": `
    I prefer tea. | I prefer coffee now.
    I prefer red wine. | I prefer white wine now.
    I prefer hotels. | I prefer Airbnbs to hotels now.
    我更喜欢坐高铁。 | 我现在更喜欢坐飞机。
    我最喜欢绿色。 | 我现在最喜欢紫色。`,
  "a reason that lasts, or a change that follows from one": `
    I eat meat. | I've gone vegetarian, so I don't eat meat.
    I drink coffee. | It gives me heartburn, so I don't drink coffee any more.
    我吃花生。 | 我查出过敏，所以不吃花生。`,
  "a move": `
    I live at 5 Elm Street. | I live at 12 Oak Road.
    I use VS Code. | I moved from VS Code to Neovim.
    我用Windows。 | 我从Windows换到Mac了。
    我在家办公。 | 我回公司坐班了。`,
  "one thing in the place of another, or an ending": `
    The user works as a nurse. | The user is now a midwife.
    The user wants invoices in PDF. | The user wants invoices as CSV instead.
    The user prefers tabs for indentation. | The user prefers spaces for indentation.
    The user prefers a room on a high floor. | The user prefers a room on the ground floor.
    The user follows a keto diet. | The user has come off the keto diet.
    My daughter goes to Oakwood Primary. | My daughter now goes to Hillside Academy.
    用户是单身。 | 用户已经结婚了。
    用户的预算是五千元。 | 用户的预算提高到八千元。
    用户每周二去游泳。 | 用户改成每周四去游泳。
    我是大学生。 | 我已经毕业了。
    Send my receipts to my work email. | Send my receipts to my personal email instead.
    The user is pregnant. | The user has given birth.
    The user is on the night shift. | The user has been moved to the day shift.
    The user is afraid of flying. | The user has got over their fear of flying.
    The user plays golf. | The user stopped playing golf two years ago.
    用户用Java写后端。 | 用户改用Go写后端了。
    用户希望周一收到周报。 | 用户希望改成周五收到周报。
    用户是老师。 | 用户已经退休了。
    用户不会开车。 | 用户学会开车了。
    我喜欢喝可乐。 | 可乐我现在不怎么喝了。
    I drink coffee. | I've decided to stop drinking coffee.
    I live in Leeds. | Heads up: I'm based in York these days.
    I use Vim. | I've moved on from Vim.
    My team uses Jira. | My team no longer uses Jira.
    The user's company uses AWS. | The user's company stopped using AWS.
    我喝咖啡。 | 我决定不喝咖啡了。
    The user takes levothyroxine. | The user has been taken off levothyroxine.
    The user gets the digest daily. | The user gets the digest weekly instead.
    用户是律师。 | 用户现在是老师。
    用户每周一开会。 | 用户改成每周三开会。`,
  "an announced change of a figure, a name or a habit": `
    My rent is $1,400 a month. | My rent went up to $1,550.
    I go to the gym three times a week. | I go to the gym twice a week these days.
    I have a Netflix subscription. | I cancelled Netflix.
    I drive a Honda Civic. | I sold the Honda.
    My team lead is Priya. | My team lead is now Marcus.
    The user works at Initech. | The user was laid off.
    I use Chrome. | I ditched Chrome for Firefox.
    I wear contact lenses. | I stopped wearing contact lenses.
    The user drinks beer on Fridays. | The user has given up alcohol.
    My office is in Leeds. | My office moved to York.
    The user's budget is 500 dollars. | The user's budget is 800 dollars.
    The user has a dog. | The user no longer has any pets.
    I'm learning Spanish. | I gave up on Spanish.
    The user is a junior developer. | The user is now a senior developer.
    The user is afraid of dogs. | The user is no longer afraid of dogs.
    I work remotely. | I work in the office now.
    I have a girlfriend. | My girlfriend and I broke up.
    I like my coffee black. | I take my coffee with milk now.
    My hair is long. | My hair is short now.
    The user lives in a flat. | The user now lives in a house.
    用户的月薪是一万。 | 用户的月薪涨到一万五了。
    我有房贷 | 房贷还清了
    用户在腾讯工作。 | 用户已经退休。
    我喝啤酒 | 我戒酒了
    用户的专业是会计。 | 用户的专业改成了金融。
    我女儿上三年级 | 女儿上四年级了
    我有男朋友 | 我和男朋友分手了
    用户喜欢吃辣。 | 用户现在吃不了辣了。
    我在学日语 | 日语我不学了
    我怕狗 | 我现在不怕狗了
    我养了一只猫 | 我的猫去世了
    用户每周健身三次。 | 用户现在每周健身五次。`,
  "denials and opposites": `
    I love Nike | I don't like Nike any more
    The user loves Nike shoes. | The user no longer likes Nike.
    I like olives | I can't stand olives
    The user hates flying. | I love flying now
    I drink two cups of coffee every morning | I've given up coffee
    I love coffee | I stopped drinking coffee
    I quit coffee | I'm drinking coffee again
    I smoke | I quit smoking last year
    The user is allergic to peanuts. | I'm not allergic to peanuts, my son is.
    The user has a peanut allergy. | The user is not allergic to peanuts.
    I have a dog named Rex | I don't have a dog anymore
    I own a Tesla | I sold my Tesla
    I take 10 mg of lisinopril daily | I no longer take lisinopril
    The user wants to receive the newsletter. | The user has unsubscribed from the newsletter.
    I play tennis on Sundays | I don't play tennis any more
    My son is vegetarian | The user's son is no longer vegetarian
    I use Android | I switched from Android to iPhone
    I work at Acme | I left Acme
    I don't eat pork or beef | I eat pork and beef now
    I have a cat | My cat passed away
    I'm diabetic | Turns out I'm not diabetic
    我每天都跑步 | 我已经不跑步了
    我喜欢喝咖啡 | 咖啡我戒了
    用户每天早上喝咖啡。 | 用户已经戒了咖啡。
    我戒咖啡了 | 我又开始喝咖啡了
    我很喜欢耐克 | 我现在不喜欢耐克了
    用户对花生过敏 | 我对花生不过敏
    我抽烟 | 我戒烟了
    我不吃辣 | 我现在能吃辣了
    我是素食者 | 我不再是素食者了
    我养了一只猫 | 我不养猫了
    我讨厌香菜 | 我现在很爱吃香菜`,
  "a new value": `
    I wear size M | I'm a size S now
    The user's shirt size is medium. | The user wears size L.
    My shoe size is 42 | I wear size 43 shoes
    The user prefers to be contacted by email. | Text me from now on
    The user prefers to be contacted by email. | The user prefers to be contacted by text instead of email.
    Don't call me | I prefer phone calls
    I take 5 mg of lisinopril daily | My doctor increased my lisinopril to 10 mg
    The user takes metformin 500mg twice a day. | The user's metformin dose is now 1000 mg.
    I take 5 mg daily | I take 10 mg daily now
    I live in Paris | I moved to Berlin last month for work
    The user is based in Portland, Oregon. | The user lives in Denver.
    I work at Acme as an engineer | I started a new job at Globex
    Always answer in French | The user prefers replies in Spanish.
    I prefer window seats | The user prefers an aisle seat when flying.
    I prefer morning classes | Evenings work better for me now
    Call me Rob | The user wants to be called Robert.
    My favourite colour is blue | Green is my favorite color
    My phone number is 555-0100 | My new phone number is 555-0199
    I prefer tea over coffee | I prefer coffee to tea
    My son lives in Paris | The user's son moved to Rome.
    I'm vegetarian | I'm vegan now
    I'm vegetarian | I eat meat again
    I have two kids | I have three kids now
    I drive a Civic | We drive an Outback now
    我家在成都 | 我们搬到重庆了
    我穿M码 | 我现在穿S码了
    用户的鞋码是42 | 用户现在穿43码的鞋
    用户希望通过邮件联系 | 以后请发短信给我
    我每天吃5毫克氨氯地平 | 医生把我的氨氯地平加到10毫克了
    我住在北京 | 我搬到上海了
    用户在腾讯工作 | 我跳槽到字节跳动了
    请用中文回复我 | 以后用英文回复
    我喜欢靠窗的座位 | 用户偏好靠过道的位置
    用户喜欢上午上课 | 我改成晚上上课了
    叫我小王 | 以后叫我王老师
    我最喜欢的颜色是蓝色 | 我最喜欢的颜色是绿色
    I prefer window seats | 我现在喜欢靠过道的座位`,
};

const KEPT = {
  "preferences that are no rivals": `
    I love tea. | I prefer coffee.
    I prefer tea. | I preferred coffee.
    I prefer red wine. | I prefer white bread.
    The user drinks tea and prefers mornings. | The user drinks coffee and prefers mornings.
    我最喜欢绿色。 | 我最喜欢喝红茶。`,
  "what follows from a passing reason": `
    I eat meat. | It's Lent, so I don't eat meat.
    I have a car. | My car is in the shop, so I don't have a car.
    I prefer window seats. | It's a short hop, so I prefer the aisle seat.
    我喜欢吃辣。 | 我感冒了，所以我不吃辣。`,
  "a place that was left": `
    I love Paris. | I moved from Paris to Berlin.`,
  "a change that is denied, doubted, asked about or reported": `
    I use Gmail. | I almost ditched Gmail for Fastmail.
    I use Gmail. | I never switched from Gmail to Fastmail.
    I use Gmail. | I wish I had switched from Gmail to Fastmail.
    I use Slack. | If I switched from Slack to Teams I would lose my history.
    I drink coffee. | I might drink tea instead of coffee.
    I drink coffee. | The user's doctor suggested tea instead of coffee.
    I take warfarin. | The user asked whether they could take apixaban instead of warfarin.
    I take warfarin. | The user does not want apixaban instead of warfarin.
    I drink coffee. | I don't drink coffee, do I?
    I have asthma. | I don't have asthma, I hope.
    I have asthma. | I don't have asthma, or so my mother claims.
    I like cats. | My son said, I don't like cats.
    I like cats. | I don't like cats. Just kidding!
    I live in Leeds. | I moved to York. That's a lie.
    I smoke. | Officially I quit smoking, but not really.
    I have a dog. | I don't have a dog any more. Not!
    我住在北京。 | 我搬到上海了才怪。
    我抽烟。 | 我戒烟了，那是不可能的。
    我喜欢猫。 | 我儿子说，我不喜欢猫。
    我喜欢猫。 | 我不喜欢猫，开玩笑的。`,
  "a clause that goes on about someone else": `
    I use Gmail. | My colleague switched from Gmail to Fastmail.
    I live in Leeds. | My friend got a job and moved to Bristol.
    I work at Acme. | My neighbour was laid off and got a job at Globex.
    I am allergic to nuts. | My friend had a test and is not allergic to nuts.
    I love Nike. | The kids are picky and don't like Nike.
    I like dogs. | Ahmed is scared and does not like dogs.
    The user uses Python. | The user's new project uses Rust instead of Python.
    我喝咖啡。 | 我朋友胃不好，不喝咖啡了。
    我对花生过敏。 | 我室友做了检查，对花生不过敏。
    我住在上海。 | 张伟辞职了，搬到北京了。
    我住在上海。 | 公司扩张，搬到北京了。`,
  "a limit that stands apart from the denial": `
    I drink coffee. | In the evening I drink tea instead of coffee.
    I live in Leeds. | I moved to Bristol when I was five.
    I drink coffee. | While pregnant, I don't drink coffee.
    I prefer window seats. | With the kids, I prefer aisle seats.
    I work at Acme. | I work at Starbucks on Saturdays.
    I drink wine. | Driving home, I don't drink wine.
    I drink wine. | Five nights a week, I don't drink wine.
    I drink wine. | I'm driving tonight so I'm not drinking wine.
    I drink wine. | I don't drink wine - at least not on workdays.
    I drink wine. | I don't drink wine and drive.
    I take aspirin. | I don't take aspirin and ibuprofen together.
    我喝咖啡。 | 如果失眠，不喝咖啡。
    我喝咖啡。 | 怀孕期间，我不喝咖啡。
    我吃肉。 | 初一十五，我不吃肉。
    我喜欢靠窗的座位。 | 带孩子出门，我喜欢靠过道的座位。
    我喝酒。 | 我今晚开车，不喝酒。
    我喝酒。 | 我不喝酒，工作日的话。`,
  "one purchase, or the same thing anew": `
    I have a car. | I sold a car.
    I have a bike. | I sold my bike and bought a better one.
    I use a laptop. | I replaced my laptop with a new laptop.
    I wear glasses. | I swapped my glasses for a stronger pair.
    The user prefers aisle seats. | The user booked a window seat.
    用户喜欢靠过道的座位。 | 用户订了靠窗的座位。`,
  "a name that is no home and no employer": `
    I live in Leeds. | I moved to Marketing.
    I live in Leeds. | We moved to Postgres.
    I work at Acme. | I started at Harvard.
    The user works at Stripe. | The user works for Habitat as a volunteer.
    我住在上海。 | 我搬到新工位了。
    我住在上海。 | 我住在希尔顿。
    我在腾讯工作。 | 我在研发部工作。`,
  "a change of something else": `
    I'm allergic to peanuts. | I stopped eating peanuts.
    My allergy is Penicillin. | I stopped taking Penicillin.
    I have a guitar. | I quit guitar.
    I play guitar. | I sold my guitar.
    I bought 2 books. | I recently bought 3 books.
    I have 2 sons. | I now have 3 dogs.
    My son is 5. | My daughter is 7 now.
    My friend is Tom. | My new friend is Ali.
    My phone is a Pixel. | My phone is broken now.
    I drink coffee. | I stopped drinking alcohol.
    I use Google Maps. | I stopped using Google Docs.
    My father works at Ford. | I retired.
    I have a meeting at 3. | I also have a meeting at 5 now.
    I run 5 km on Mondays. | I now run 10 km on Sundays.
    I like wine. | I don't drink alcohol on weekdays.
    I take 2 pills in the morning. | I now take 1 pill at night.
    I cook chicken for my kids. | I don't eat meat anymore.
    I drive to the gym. | I cycle to work now.
    I have a Spotify subscription. | I cancelled my Netflix subscription.
    I have a dentist appointment. | I cancelled my flight.
    My car is a Golf. | My car is in Leeds now.
    The user's sister is Anna. | The user's sister is now in Berlin.
    I love Paris. | I left Paris.
    My boss is Karen. | My boss is in Tokyo now.
    I drop my kids at school. | I dropped my phone.
    I use an iPhone. | I dropped my iPhone.
    I have a door. | I closed the door.
    I use the train. | I left the train.
    I'm a retired teacher. | I work at Oxfam.
    I have a 3 year old. | I now have a 1 year old too.
    I speak English. | I'm learning French now.
    I like tea. | I like coffee now.
    I have asthma. | I now have diabetes.
    I have type 1 diabetes. | My mother now has type 2 diabetes.
    I take bus 12. | I now take vitamin B12.
    我对花生过敏 | 我不吃花生了
    我买了两本书 | 我又买了三本书
    我周一上瑜伽课 | 我现在周三上瑜伽课了
    我喜欢在家做饭 | 我现在喜欢在公园跑步
    我的朋友是医生 | 我的朋友现在在上海
    我儿子五岁 | 女儿七岁了
    我有一把吉他 | 我不玩吉他了
    我的老板是张总 | 我的老板现在在北京
    我爸在工厂上班 | 我退休了
    我喝咖啡 | 我戒酒了
    我的车是比亚迪 | 我的车现在在修理厂
    我有两个儿子 | 我现在有三只猫
    我去过两次日本 | 我最近去过三次韩国
    我的猫叫咪咪 | 猫粮换成皇家了
    我有糖尿病 | 我现在有高血压了
    我的手机是华为 | 我的手机现在是静音
    我会开车 | 我把车卖了
    I like long walks. | I like short stories now.
    I like hot coffee. | I like iced coffee too now.
    I own a house. | I now rent a garage.
    I use Windows. | I now use Linux at work.
    I have an iPhone. | My wife has an Android now.
    I have a house. | I now have a flat tyre.
    I have short hair. | My daughter has long hair now.
    I have a cold. | I have a hot tub now.
    I have 2 cats. | I recently lost 2 kg.
    My flight is at 6. | My train is at 7 now.
    I have a Gold card. | I got a Platinum ring.
    I'm learning Spanish. | I stopped speaking French.
    I watch Netflix. | I cancelled my gym membership.
    I have a watch. | I stopped wearing a watch.
    I have a house in Leeds. | I sold my flat in Leeds.
    The user's goal is 10k steps. | The user's new goal is Marathon training.
    My address is 12 High St. | My work address is now 4 Mill Rd.
    I drive a truck for work. | I sold my car.
    I can't eat gluten. | I bought a gluten free cookbook.
    I don't like dogs. | I got a dog.
    I have 1 brother. | I now have 2 brothers-in-law.
    I don't eat meat. | I bought chicken for my dog.
    I take 10 mg of Lipitor. | I now take 20 mg of Zoloft.
    My son's school is Oakwood. | My daughter's school is now Elm Park.
    My doctor is Dr Lee. | My eye doctor is now Dr Fox.
    我喜欢吃苹果 | 我现在喜欢安卓
    我喜欢长跑 | 我现在喜欢短视频
    我喝热咖啡 | 我现在也喝冰咖啡
    我有一套公寓 | 我老婆现在有别墅了
    我不能吃辣 | 我现在喜欢清淡
    我的孩子三岁 | 我的狗现在五岁了
    我学过钢琴 | 我不学吉他了
    我是高级工程师 | 我现在是初级会计
    我在学校工作 | 我不学了
    我住三楼 | 我现在在五楼上班
    我的医生是王大夫 | 我的牙医换成李大夫了
    我没有驾照 | 我老婆拿到驾照了
    我不吃猪肉 | 我买了猪肉给狗吃
    我有一个女儿 | 我现在有一个儿子了
    我对酒精过敏 | 我戒酒了`,
  "both can be true": `
    I'm allergic to peanuts | I'm allergic to shellfish
    I love Nike | I love Adidas now
    I speak French | I speak Spanish now
    I take 5 mg of lisinopril | I take 500 mg of metformin now
    I take 10 mg of prednisone in the morning | I take 5 mg of prednisone at night
    I take 25 mg daily | I take 2.5 mg daily
    I prefer window seats on long flights | I prefer aisle seats on short flights
    Send me invoices by email | Text me from now on
    I work at Acme | I also work at Globex
    I live in Germany | I live in Berlin
    I wear size M shirts | I wear size 42 shoes
    I drink coffee | I don't drink coffee after 5 pm
    I drink oat milk | I don't drink milk any more
    My phone is 555-0100 | My phone is broken
    Call me Rob | Call me tomorrow
    I like Chinese | I like Italian
    我住在北京 | 我住在酒店
    我对花生过敏 | 我对海鲜过敏
    我住在上海 | 我住在浦东
    我在腾讯工作 | 我在深圳工作
    我喝咖啡 | 我晚上不喝咖啡
    我会说英语 | 我会说日语`,
  "another person": `
    I'm allergic to peanuts | My son is not allergic to peanuts
    I wear size M | My daughter wears size S
    I prefer window seats | I prefer an aisle seat for my mother
    My older son lives in Paris | My younger son lives in Rome
    I live in Paris | She lives in Rome
    我喜欢咖啡 | 我妈妈不喜欢咖啡
    我穿M码 | 我儿子穿S码`,
  "more would be lost": `
    I'm allergic to peanuts and shellfish | I'm not allergic to peanuts
    I live in Paris and have two cats | I moved to Berlin
    I avoid dairy because I'm lactose intolerant | I eat dairy now
    我对花生和海鲜过敏 | 我对花生不过敏
    我住在北京，有两个孩子 | 我搬到上海了`,
  "nothing is settled": `
    I live in Paris | I might move to Berlin
    I live in Paris | I'm living in Berlin for two weeks
    I live in Paris | I moved to Rome in 2005
    I prefer window seats | I want an aisle seat this time
    I like coffee | I don't always like coffee
    I like coffee | I'm thinking of giving up coffee
    我住在北京 | 我打算搬到上海
    我喝咖啡 | 我想戒咖啡`,
};

describe.each(Object.entries(REPLACED))("%s", (_, lines) => {
  test.each(pairs(lines))("%s is replaced by: %s", (earlier, later) => {
    expect(revise(later, [earlier])).toEqual({ replaces: [0] });
  });
});

describe.each(Object.entries(KEPT))("%s", (_, lines) => {
  test.each(pairs(lines))("%s stays beside: %s", (earlier, later) => {
    expect(revise(later, [earlier])).toEqual({ replaces: [] });
  });
});

test("no change of the user's replaces anything once it is a question, a case or another person's", () => {
  const changes = Object.values(REPLACED)
    .flatMap(pairs)
    .filter(([, later]) => /^(?:I |我(?![的们]))/.test(later));
  expect(changes.length).toBeGreaterThan(40);
  for (const [earlier, later] of changes) {
    const said = later.replace(/[.。!]$/, "");
    const frames = said.startsWith("I")
      ? [`${said}?`, `If ${said}, tell me`, `My friend${said.slice(1)}`, `Tom said: ${said}`, `I wish ${said}`]
      : [`${said}吗`, `如果${said}，告诉我`, `我同事${said.slice(1)}`, `小王说：${said}`];
    for (const text of frames) expect(revise(text, [earlier]).replaces, text).toEqual([]);
  }
});

test("the same statement in another person is the same", () => {
  expect(revise("I take 2.5 mg daily", ["I take 25 mg daily", "The user takes 2.5 mg daily."]).sameAs).toBe(1);
});

test.each([
  ["I'm not allergic to peanuts, my son is.", ["I'm not allergic to peanuts, my son is."]],
  ["I'm not allergic to peanuts. My son is.", ["I'm not allergic to peanuts. My son is."]],
  ["No, my son is.", []],
  ["That's wrong, it's my son who has that", []],
  ["Yes, I do.", []],
  ["Not any more, I sold it.", []],
  ["I had a boat. I sold it last year.", ["I had a boat. I sold it last year."]],
  ["Not any more, I live in Rome.", ["I live in Rome."]],
  ["不对，我已经卖了。", []],
  ["咖啡，我戒了。", ["咖啡，我戒了。"]],
  ["我不是素食者，我老婆才是。", ["我不是素食者，我老婆才是。"]],
  ["不对，是我儿子。", []],
  ["Text me from now on", ["Text me from now on"]],
])("%s gives no fragment", async (text, expected) => {
  const drafts = await draftsFrom([{ role: "USER", text }], { types: ["fact"] });
  expect(drafts.map((draft) => draft.text)).toEqual(expected);
});

test("in whatever order turns arrive, the one that was said last is all that stays", () => {
  const turn = fc.record({ size: fc.constantFrom("S", "M", "L"), saidAt: fc.nat(50) });
  const turns = fc.uniqueArray(turn, { minLength: 1, selector: ({ saidAt }) => saidAt });
  const property = fc.property(turns, (arrivals) => {
    const store = new Map();
    for (const { size, saidAt } of arrivals) {
      for (const step of consolidate([...store.values()], [{ type: "fact", text: `I wear size ${size}` }], {
        saidAt,
      })) {
        if (step.action === "add") store.set(`${saidAt}`, { ...step, id: `${saidAt}`, saidAt });
        else if (step.action === "refresh") store.get(step.id).saidAt = saidAt;
        else store.delete(step.id);
      }
    }
    const last = arrivals.toSorted((a, b) => b.saidAt - a.saidAt)[0];
    expect([...store.values()].map(({ text }) => text)).toEqual([`I wear size ${last.size}`]);
  });
  fc.assert(property, { seed: 1 });
});

test("records are ranked by the words and topics of the query", () => {
  const records = [{ text: "I have a bicycle" }, { text: "我对花生过敏" }, { text: "I am allergic to cats" }];
  expect(rank("allergy", records).map(({ text }) => text)).toEqual(records.map(({ text }) => text).reverse());
});
