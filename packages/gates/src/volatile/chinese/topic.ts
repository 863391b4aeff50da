import { anyOf, type Parsed, ready } from "../language.js";
import { LONG_LIVED, PERSON, pattern, SHORT_LIVED } from "./words.js";

/** The people, places and pursuits that make up a life. */
const LIFE = anyOf(`
  [小老][王李张刘陈杨赵黄周吴林] .(?:先生|女士) [爸妈父母爷姥哥姐弟妹] 奶奶 外[公婆] 公?婆 老[公婆伴人家大二板] 丈夫 妻子 爱人 先生 太太 [男女]朋?友 对象 孩子 小孩 娃 宝宝 儿子 女儿 孙 家[人里中庭乡] 全家
  室友 同事 猫 狗 宠物 公司 单位 团队 工作 职业 专业 学校 项目 房子 名字 [英日法德汉韩]语 [中英]文 口语 听力 基础 数学 成绩(?![单出]) 水平 能力 技术 手艺 目标 梦想 爱好 口味 性格 身体 视力
  眼睛 耳朵 [左右][眼耳腿手膝臂脚] 膝盖 腰 肠?胃 腿脚 皮肤 睡眠 工资 收入 作息`);

/** The surroundings, which nobody owns. */
const SCENE = anyOf(`
  外面 路[上面况] 道路 高速 前方 [二三四五]环 ~4机场 附近的?(?:车|司机|骑手) 车站 安检 天气 空气 [风雨雪雾][很太特比挺] 骑手 快递员 商家 卖家 店[里家] 门店 仓库 窗口 柜台 客服 页面 官网
  [这那该](?:[家款趟班门件双条台场批]|个(?!人))`);

const OWNER = `(?:${PERSON}(?:家里?|名下|账[户号][里上]?)?)`;
const ABOUT_LIFE = pattern(`^${OWNER}?的?[大小]?${LIFE}(?!的?~2(?:${SHORT_LIVED}|${LONG_LIVED}))`);
// A bare noun is a kind ("快递放门口"). It takes an owner, a number or "this" to make it one thing.
const DEALING = pattern(
  `^(?:${OWNER}(?:[^的是有]{0,4}的|[这那].)|[这那该].|[a-z]{0,2}\\d{2,6}[次元]?)[^的只不都]{0,4}?${SHORT_LIVED}`,
);
/** A thing that is named by what the user does with it: "用户等的公交". */
const DESCRIBED = pattern(`^${OWNER}[^的是有在把被和跟对给为]{1,3}的(?![是时])(?!~2${LIFE})`);
const ABOUT_SCENE = pattern(`^(?:现在|目前|当前)?${SCENE}`);
const THING = pattern(
  `^${OWNER}(?:的|(?<=家里?)|小区|那边|所在)|^(?:${OWNER}|[^用户我他她]{0,5}?)(?:${SHORT_LIVED}|${LONG_LIVED})`,
);
/** A note that leaves its subject out is about the user: "换了电动车". */
const VERB_FIRST = pattern(
  `^${OWNER}?(?:最近|已经?|刚|新)?(?:.{1,2}了..|正?在|一直|把|被|还[没在]|[做怕爱想]|.不[了起来着])`,
);
const MENTIONS_PERSON = pattern(PERSON);

/** Finds the topic of a clause, which Chinese puts first. */
export function parse(clause: string): Parsed {
  if (ready(ABOUT_LIFE).test(clause)) return { topic: "life", comment: clause };
  const dealing = ready(DEALING).exec(clause);
  if (dealing) return { topic: "dealing", comment: clause.slice(dealing[0].length) };
  const described = DESCRIBED.exec(clause);
  if (described) return { topic: "thing", comment: clause.slice(described[0].length) };
  if (ABOUT_SCENE.test(clause)) return { topic: "scene", comment: clause };
  if (VERB_FIRST.test(clause)) return { topic: "life", comment: clause };
  const isThing = ready(THING).test(clause) || !MENTIONS_PERSON.test(clause);
  return { topic: isThing ? "thing" : "life", comment: clause };
}
