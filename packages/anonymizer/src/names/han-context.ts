import { followedBy, precededBy, skipper } from "../finders/finder.js";
import { anyOf } from "../words.js";

const FORMAL_TITLE = anyOf(`
  先生 女士 小姐 太太 夫人 老师 教授 医生 大夫 护士 律师 经理 总监 主任 主管 老板娘? 师傅 教练 同学 同志 阿姨 叔叔 伯伯 奶奶 爷爷 大爷 大妈
  大哥 大姐 博士 院长 校长 局长 处长 科长 部长 队长 组长 店长 厂长 行长 班长 书记 警官 会计 秘书 助理 顾问 董事长 总经理 工程师 师兄 师姐 学长 学姐 某某?`);
export const skipFormalTitle: (text: string, at: number) => number = skipper(FORMAL_TITLE);
export const skipShortTitle: (text: string, at: number) => number = skipper("[总哥姐叔婶姨嫂工董导]");

const ROLE = anyOf(`
  联系人 收件人 收货人 寄件人 发件人 申请人 负责人 经办人 持卡人 投保人 被保险?人 受益人 入住人 乘车人 乘机人 预订人 预约人 就诊人 担保人 承租人 出租人
  委托人 代理人 监护人 签字 签名 户名 户主 法人 法定代表人 甲方 乙方 作者 记者 收款人 付款人 借款人 推荐人 紧急联系人`);
const PERSON = anyOf(`
  客户 用户 顾客 会员 学员 学生 患者 病人 乘客 旅客 员工 业主 车主 司机 骑手 房东 同事 同学 朋友 闺蜜 室友 老公 老婆 爱人 妻子 丈夫 儿子 女儿 孩子 宝宝
  父亲 母亲 爸爸? 妈妈? 哥哥 姐姐 弟弟 妹妹 表[哥姐弟妹] 老师 医生 教练 经理 主任 主管 总监 老板 律师 客服 家长 本人 原告 被告 尊敬的 亲爱的 我是 这是 我家`);
const announces = precededBy(
  String.raw`(?:(?:姓名|名字|全名|大名|本名|真名|${ROLE})(?:是|为|叫做?)?|(?:[我他她人名]|${PERSON})叫做?|叫[我他她]|${PERSON} ?:)[\s:"“*】\]]{0,4}`,
);
const introduces = precededBy(`${PERSON}[是: ]?`);
const involves = precededBy(
  `${anyOf("[找给跟和与同帮替让叫请问约陪带向对由是@、] 联系 通知 转告 告诉 提醒 感谢 谢谢 麻烦 恭喜 祝 邀请 安排 证明 喜欢 想念 你好,? 您好,?")} ?`,
);
const isAddressed = followedBy(
  String.raw`[ ,:(/|-]{0,3}(?:\+?\d[\d -]{6}|[男女][,)\s]|电话|手机|身份证|护照|微信|邮箱)|的(?:电话|手机|身份证|护照|微信|邮箱|地址|账[号户]|生日|妈妈|爸爸|家长)|${FORMAL_TITLE}|,?[你您]好|收(?![\u3400-\u9fff])`,
);
const acts = followedBy(
  anyOf(
    "[说问是的和跟与也都又还就要会在来去把给让吗呢啊呀吧、] 告诉 表示 今天 明天 昨天 已经 刚 负责 一起 他们 她们 生日 家",
  ),
);
const namesAThing = followedBy(
  anyOf(
    "[路街巷村镇县区市省湖山河桥寺庙园店馆楼宫站厅记氏牌] 大[道街厦学] 胡同 酒店 宾馆 饭店 公司 集团 科技 银行 医院 广场 公园 小区 花园 中心 故居 纪念 烤 火锅",
  ),
);

/** A form's field, or an introduction, whose whole value is a few characters: a name however rare. */
export const FIELD: RegExp = new RegExp(
  String.raw`(?:(?:姓 {0,2}名|${ROLE}) ?: ?|我(?:的名字[叫是]|叫)(?![了的个你他她车]))(?!.{0,3}(?:什么|[无略啥谁的吗]|本人|同上|未知|不详|必填|公司|外卖))([\u3400-\u9fff]{2,4})(?![\u3400-\u9fff:])`,
  "g",
);

/** How much likelier a name is after what precedes an offset, as a natural logarithm. */
export function bonusBefore(text: string, at: number): number {
  if (announces(text, at)) return 8;
  if (introduces(text, at)) return 4.5;
  return involves(text, at) ? 2 : 0;
}

export function bonusAfter(text: string, at: number): number {
  if (isAddressed(text, at)) return 4;
  if (namesAThing(text, at)) return -5;
  return acts(text, at) ? 1 : 0;
}

export const MAX_BONUS = 13;
