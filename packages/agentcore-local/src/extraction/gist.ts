// A statement's gist is the same whether the user says it or a note reports it. Only what can't change the meaning is
// dropped: order, tense, numbers and negation all stay, so two different facts never share a gist.

const CONTRACTIONS: [RegExp, string][] = [
  [/\bcan(?:'t|not)\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/n't\b/g, " not"],
  [/'(?:m|re)\b|(?<=^i)m\b/g, " is"],
  [/'ve(?: got)?\b/g, " have"],
  [/'d\b/g, " would"],
  [/'ll\b/g, " will"],
];

const THE_USER = "(?:(?:the|this) (?:user|customer|client|guest|passenger|patient)|user|customer)";
const REPORTING = new RegExp(`^${THE_USER} (?:said|says|mentioned|stated|noted)(?: that)? (?:they|she|he)\\b`);
const OWNER = new RegExp(`\\b${THE_USER}'s\\b`, "g");
const SUBJECT = new RegExp(`^(?:i|${THE_USER})\\b(?: is\\b| am\\b)?|^is\\b`);

const SAME: Record<string, string> = {
  am: "is",
  are: "is",
  has: "have",
  does: "do",
  goes: "go",
  favourite: "favorite",
};
const EMPTY = new Set(["really", "very", "also", "just", "actually", "please"]);
const ARTICLE = /\b(?:an?|the) (?=[a-z\d])/g;
/** Once the user is the subject, these all point back at them, or else the note would name someone. */
const THE_SPEAKER: Record<string, string> = { their: "my", they: "i", them: "me", themselves: "myself" };

export function gistOf(statement: string): string {
  let text = statement.normalize("NFKC").replaceAll("’", "'").replace(/\s+/g, " ").trim();
  // A capital in mid-sentence is a name, as in "vitamin A", and not an article.
  text = text.replace(/(?<= )A\b/g, "_a").toLowerCase();
  for (const [contraction, words] of CONTRACTIONS) text = text.replace(contraction, words);
  text = text.replace(REPORTING, "i").replace(OWNER, "my");
  const reported = !text.startsWith("i ") && SUBJECT.test(text);
  text = chineseGist(text.replace(SUBJECT, "").replace(ARTICLE, ""));

  const words = text.match(/\p{sc=Han}|-?\d+(?:[.,:]\d+)*|[^\P{L}\p{sc=Han}]+|[\p{Sc}\p{So}+#%<>]/gu) ?? [];
  return words
    .map((word) => (reported && Object.hasOwn(THE_SPEAKER, word) ? (THE_SPEAKER[word] as string) : word))
    .map((word) => (Object.hasOwn(SAME, word) ? (SAME[word] as string) : word))
    .filter((word, at, all) => !EMPTY.has(word) || all[at - 1] === "not")
    .filter((word, at, all) => !(word === "do" && all[at + 1] === "not"))
    .map((word, at) => (at < VERB_WITHIN ? withoutAgreement(word) : word))
    .join(" ");
}

/** With the subject gone, the verb is among the first words: "prefers", "always flies". */
const VERB_WITHIN = 2;

function withoutAgreement(word: string): string {
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=ch|sh|ss|x)es$|(?<=..[^s])s$/, "");
}

function chineseGist(text: string): string {
  return text
    .replace(/^(?:该|这位|这个)?(?:用户|客户|顾客|我|本人)(?!们)(?:表示|提到|说(?=自己))?(?:自己)?/, "")
    .replace(/^(?:比较|非常|特别|很|也)+/, "")
    .replace(/(?<!目)的(?!士)|[啊呀哦啦](?=\P{L}*$)/gu, "");
}

const PREFERENCE = new RegExp(
  [
    "\\b(?:prefer|favorite|dislike|hate|enjoy|love|adore|avoid|would rather|can not stand|fan of|fond of|tend to)",
    "^(?:(?:not|only|still) )?(?:like|want)\\b|\\b(?:like to|likes)\\b",
    "\\b(?:always|never|usually|normally|generally|typically|from now on|going forward|by default)\\b",
    "^(?:call|addres) me\\b|^not (?:ever|call|text|email|contact)\\b|^in (?:future)\\b",
    "喜 欢|喜 爱|偏 好|偏 爱|最 爱|爱 [吃喝看坐用]|讨 厌|习 惯|倾 向|宁 [愿可]|首 选|优 先",
    "总 是|一 直|通 常|一 般|从 不|从 来|每 次|^请? ?(?:以 后|今 后|叫 我|称 呼)",
  ].join("|"),
);

/** Judged on the gist, so that a statement and the note that restates it go to the same strategy. */
export function isPreference(statement: string): boolean {
  return PREFERENCE.test(gistOf(statement));
}
