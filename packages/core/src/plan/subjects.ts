// Whether a text is about something that the user asked to forget. It decides deletions, so it compares whole words.
import { rootOf } from "@memwarden/extraction";
import { isHan, plainText } from "./words.js";

const RELATIVE =
  /\b(?:(?:grand|step)?(?:son|daughter|child(?:ren)?|kid|mother|father|parent)|baby|wife|husband|partner|spouse|mom|mum|dad|sister|brother|aunt|uncle|cousin|niece|nephew|(?:girl|boy)?friend|boss|colleague|neighbou?r|roommate|ex|dog|cat)s?\b|儿子|女儿|孩子|老婆|老公|妻子|丈夫|太太|[母父]亲|父母|[男女]朋?友|朋友|同事|老板|室友|邻居|前[任妻夫]|外[婆公]|奶奶|爷爷|[妈爸姐妹哥弟狗猫]/;
const NO_RELATIVE = /hot dog|热狗|[天熊夜]猫|小姐|哥[伦斯德]|西哥|加哥|干妈/g;
/** "The user's elder sister is…", 我儿子… */
const OF_A_RELATIVE = new RegExp(
  `^(?:(?:(?:the )?user['’]s|my|our) (?:\\w+ )?|(?:用户|我)[的家]{0,2}[大小表堂]?)(${RELATIVE.source})`,
);
const SAME_AS: Record<string, string> = {
  mom: "mother",
  mum: "mother",
  dad: "father",
  kid: "child",
  children: "child",
  母亲: "妈",
  父亲: "爸",
  妻子: "老婆",
  太太: "老婆",
  丈夫: "老公",
  preference: "prefer",
  preferences: "prefer",
  like: "prefer",
  likes: "prefer",
  love: "prefer",
  loves: "prefer",
  afraid: "fear",
  scared: "fear",
  called: "name",
  名字: "叫",
  偏好: "喜欢",
  喜好: "喜欢",
  爱: "喜欢",
};
const EMPTY_WORDS =
  /\b(?:the|an?|of|to|in|on|at|for|with|and|or|i|me|my|m|s|am|is|are|was|be|being|has|have|had|that|about|where|how|what|who|when|her|his|their|user|really|very|much|many|get|getting|got|says|saying|said|told|you)\b|用户|在?哪[里儿]?|^家(?=[狗猫])/g;
const EMPTY_CHINESE = /^[我的了是在有对很和过得着]+$/;

/** "Likes smoked salmon" has the stem of "smokes", and says nothing of it. */
const KIND_OF_FOOD = /(?<=\b(?:like|love|enjoy|prefer|eat|drink|hate|dislike)s? )[a-z]+ed(?= [a-z])/g;
/** 抽一包烟 holds 抽烟. */
const COUNT_IN_VERB =
  /(?<=[抽喝离结])[了过]?[一两二三四五六七八九十几半\d]+[包支根杯瓶次](?=[烟酒婚])|(?<=[离结])[了过](?=婚)/g;

/** What people call an attribute, and how a record states it without that word. */
const ATTRIBUTES: [name: RegExp, statement: RegExp][] = [
  [
    /^(?:(?:home )?address|lives?|(?:家庭)?[地住]址|住在?|家)$/,
    /\b(?:lives?|living|resides?) (?:in|at|on)\b|(?<!mail |ip |work |office |to |\bpublic )\baddress\b|住在|家住|住址|(?<!邮[箱件]|公司|单位)地址/,
  ],
  [
    /^(?:job|works?|employer|workplace|occupation|工作(?:单位)?|单位|职业|上班)$/,
    /\b(?:works?|working|employed) (?:at|as|for a|in an?)\b|\b(?:job|employer|workplace|occupation)\b|在.{1,12}(?:工作|上班)|工作(?:是|单位)|职业/,
  ],
  [
    /^(?:salary|income|earns?|工资|收入|薪资)$/,
    /\b(?:salary|income|earns?(?! (?:\w+ )?(?:points|miles)))\b|工资|收入|薪/,
  ],
  [/^(?:weight|weighs?|体重)$/, /\b(?:weight|weighs?)\b|体重/],
  [/^(?:age|年龄|年纪)$/, /\baged?\b|\byears old\b|年龄|\d岁/],
  [/^(?:birthday|date birth|birth date|生日|出生日期)$/, /\b(?:birth ?day|date of birth|born on)\b|生日|出生于/],
  [
    /^(?:name|名字|姓名)$/,
    /(?:^|user['’]s |my )(?:\w+ )?name is|\b(?:call me|(?:be|user is) called|goes by)\b|(?:我|用户)(?:叫|的?名字|的?姓名)/,
  ],
];

let segmenter: Intl.Segmenter | undefined;

function termsOf(plain: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const runs = plain.replace(EMPTY_WORDS, " ").match(/\p{sc=Han}{1,200}|[^\P{L}\p{sc=Han}]+|\d+/gu) ?? [];
  return runs
    .flatMap((run) => (isHan(run) ? [...(segmenter?.segment(run) ?? [])].map(({ segment }) => segment) : run))
    .filter((word) => !EMPTY_CHINESE.test(word))
    .map(termOf);
}

/** 姐姐 is 姐, and "pregnancy" is "pregnant". */
function termOf(word: string): string {
  const usual = Object.hasOwn(SAME_AS, word) ? (SAME_AS[word] as string) : word;
  return isHan(word)
    ? usual.replace(/^(.)\1$|^[小老养]([狗猫妈爸姐哥])$/, "$1$2")
    : rootOf(usual.replace(/ncy$/, "nt"));
}

/** The relative whom a statement is about, if it is not about the user. */
export function relativeIn(statement: string): string | undefined {
  const found = OF_A_RELATIVE.exec(plainText(statement))?.[1];
  return found && termOf(found);
}

/** Whether the user called it their own: "my allergy" is not their son's, while "the divorce" may be anyone's. */
export function isOwn(subject: string, message: string): boolean {
  const before = message.slice(0, Math.max(0, message.indexOf(subject)));
  return /(?:\b(?:my|i|i['’]m|i am|i have) |我[的对有在]?)$/i.test(before) && !RELATIVE.test(plainText(subject));
}

/** Gives the test of a text. With `own`, what is said of a relative doesn't count. */
export function aboutTest(subject: string, own = false): (text: string) => boolean {
  const name = plainText(subject).replace(COUNT_IN_VERB, "");
  const bare = name.replace(EMPTY_WORDS, " ").replace(/ +/g, " ").trim();
  const statement = ATTRIBUTES.find(([pattern]) => pattern.test(bare))?.[1];
  const wanted = [...new Set(termsOf(name))];
  // A long phrase is seldom repeated word for word, but it is always about the same people and numbers.
  const needed = wanted.filter((term) => wanted.length <= 3 || RELATIVE.test(term) || /\d/.test(term));
  return (text) => {
    const plain = plainText(text).replace(NO_RELATIVE, " ").replace(COUNT_IN_VERB, "");
    if (own && relativeIn(text) && !plain.includes(`my ${name}`) && !plain.includes(`user's ${name}`)) return false;
    if (statement) return statement.test(plain);
    const terms = new Set(termsOf(plain.replace(KIND_OF_FOOD, (word) => (name.includes(word) ? word : ""))));
    // The same Chinese characters may be cut into other words, and one alone is part of too many.
    const isFound = (term: string): boolean =>
      terms.has(term) || (isHan(term) && (term.length > 1 || RELATIVE.test(term)) && plain.includes(term));
    const found = wanted.filter(isFound).length;
    if (found > 0 && found >= 0.7 * wanted.length && needed.every(isFound)) return true;
    return isHan(bare) && bare.length > 1 && plain.includes(bare);
  };
}
