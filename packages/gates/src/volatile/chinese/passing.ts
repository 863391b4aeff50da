import type { PassingSigns } from "../language.js";
import { CONDITIONS, COUNTS, MOMENTS, PROGRESS, SUPPLY, WEATHER } from "./states.js";
import {
  BUSY,
  CLOCK,
  DATE,
  DAY,
  DEALINGS,
  GAUGES,
  MONEY,
  NUMBER,
  PERSON,
  SHORT_LIVED,
  SHORT_SPAN,
  STATUSES,
  signs,
  UNITS,
  WEEKDAY,
} from "./words.js";

const { raw } = String;

/** A booking, payment or request that was made or is wanted. */
const REQUESTS = raw`
  ${DEALINGS}(?:了|好|掉|的是) 已经?(?:成功)?(?:为~4)?${DEALINGS} 下了~3单 请了?~3假 申请了?退 候补 等待(?!时间|$) 看[中上]了?[一那这]
  (?:想|要求?|希望|打算|请求)(?:把~14)?(?:取消|改[签期到这那]|改时间|退[款货订票掉]|换货|查询|预[订约定]) [要叫]一?[辆个]~10车$
  ^${PERSON}?(?:来电)?(?:询?问(?!题)|咨询(?!师|顾问|公司)|催|(?:确认|同意|决定)(?:取消|支付|退|改签|下单|预订))
  [收登连查找付刷]不[到上进了]~4(?:${SHORT_LIVED}|账[户号]|短信|邮件|[网卡款]) (?:忘[记了]{1,2}|不记得|想不起)~4密码 [换改调]到~4${CLOCK} 还(?:需|得)(?!~5(?:提高|加强|练|学)) 赶到 改到 落地$`;

/** Something that is set for one day or hour. */
const PLANS = raw`
  (?<![年\d十])${DATE} ${WEEKDAY}[那这] ${DAY}[之以]?前 ${DAY}~3[飞取退] \d号~2[去飞回看做考] ${DAY}[和跟约]~8(?:问诊|见面|面谈|吃饭|开会)
  ${DAY}~12(?:[到过]期|作废|结束|截止|送[达到]|到货|到$|寄[出到]|发货|公布|出结果|开[考课售奖]|续费|[涨降]价|要[去交考做办见开]|参加(?!~4[课班练队])|请客|体检|复[诊查]|面试|出发|回来|起飞|入住|有~6会)
  (?:定|约|安排|截止|有效期)~5${DAY} [停延续持动][到至](?:${DAY}|${NUMBER}月) (?:年底|[月季]末)~4(?:清零|[到过]期|失效) 配额~6重置
  (?:${DAY}|${CLOCK}|[上下中]午|晚上)有[个场一趟] ${NUMBER}点~8有[位约号] 在${NUMBER}${SHORT_SPAN}后 约在${NUMBER}点 下一?[次节]~6[是在] 预计
  [要会][晚迟]到?${NUMBER}分钟 ^~3(?:退款|配送|审核|维修)(?:大概)?需要?${NUMBER} 小时内回复`;

/** The particulars of one dealing. */
const DETAILS = raw`
  ${SHORT_LIVED}~10(?:${DAY}|${CLOCK}|${MONEY}|到账|上门) [这那]一?[张门笔单件节趟班份程] [这本]期 有一笔
  (?:只要|才|卖到?|再[买消]~2|[^学月年]费用?(?:[是为]|共计?|一共))${MONEY} (?:[要需应]补?[付缴补退]|可以?退|能退)~3${NUMBER} 还款额
  (?:还[能可]以?|可抵扣?|够)~4${NUMBER}(?![直起些般定样]) 再~6就能 房间?号 (?:申请|订单|受理|工单)编?号 取[件餐]码 尾号 座位号?[是为]\d`;

export const PASSING: PassingSigns = {
  oneOccasion: signs("[这本此]次 这一次 这[回趟单] 暂时 临时(?!工|改|变|取消|通知)"),
  relativeTime: signs(raw`
    [今明昨][天日晚早] (?<![之以然最先午饭课])[前后]天 今儿 刚(?![好需性毕开入当学生结搬满做]|退休) 此刻 眼下 这会儿 马上 即将 稍后 [待等]会 一会儿?[就再要去有到]
    截至目前 到目前为止 (?<!年~2)到现在 比(?:平时|往常|预[计期]|上次) [这那][两几][天晚] [过前近][两几]天 本账?期
    (?<![每晚早线以马网楼私月])[这本下上]个?(?:周(?![期边围岁])|星期|礼拜|月(?![子饼]))
    ${NUMBER}(?:${SHORT_SPAN}|个月)(?:之?后|内)[就将会要]?(?:[到开出送考发续上交面关停退解寄]|过期|[失有生]效|截止|结束|起飞|回来|恢复|答复|处理|登机|落地|完成|更新|联系)
    (?<!提前~3)${NUMBER}${SHORT_SPAN}前(?!提醒|通知) (?:还[有差要需]|再过|倒计时)${NUMBER}(?:${SHORT_SPAN}|个月)
    (?:未来|接下来|最近|过去)的?${NUMBER}${SHORT_SPAN} 快要?(?:[到过]期|用完|没电)`),
  state: signs(COUNTS, SUPPLY, PROGRESS),
  event: signs(REQUESTS, PLANS, DETAILS, WEATHER, MOMENTS),
  condition: signs(CONDITIONS),
  episodic: signs(
    // Done, or done to something.
    "(?<![为除不得])了(?!解) 已 被 把(?=.~11[到成给在回错掉])",
    // Under way, or about to be.
    `正[在等赶往忙] [还仍]在 [等下排堵停开忙躺坐留放]着 呢$ 将(?![来近军]) ${BUSY}`,
    // Not done yet.
    `还[没未](?!有?(?:结婚|孩子|对象|驾照|车|房)) 未(?![来婚成满知]) 未成功 迟迟 [还迟]不[来到发回给] 一直[没未]
    没有?(?:${STATUSES}|~2成功|显示|更新|.[到来上成好完]|.[下出过回起]来|开始) 没[到交付发来带接回进给送退扣出人过写]`,
  ),
  shortLived: signs(
    `${SHORT_LIVED} ${UNITS} ${GAUGES} [费钱款票药课舱] (?<!套)餐(?!厅) [早晚下上]一班 [套床]房 手续 时长 [休请]假`,
  ),
  anchor: signs(`
    ${MONEY} ${DAY} ${CLOCK} [^一]点[半钟的] ${NUMBER}(?:[张件份单笔次杯盒箱瓶晚节趟期]|${SHORT_SPAN}) 第${NUMBER}[课章位名节关]`),
  errand: signs(
    `${BUSY} 正在(?!考虑) [正快][赶往到] [等排堵]着 在..?了$ 开始..了 不[去来]了 不[去要用]~6了 不需要~4了 没收到 还没[到来回收吃起发给]`,
    // A verb with its result tells of one errand: "填错", "取到", "落在".
    `[修做办配洗填送拿取寄写输选买发点付转走坐记批][好完到错反回] [过办做看学用吃交填退][完光掉] [退抢领约][到出了] [改挪调推换延][到成]
    [改挪推点买租借加寄]了 到~6了$ 被~4了 [丢坏满漏洒碎摔扭崴] [闪烫划]了 [哑肿疼晕吐累醒堵]了 [落忘]在 忘[了带记] [超过到逾]期 [那这][个笔张件单双台]`,
  ),
};
