import { anyOf, type Signs } from "../language.js";

const { raw } = String;

/** One pattern from a list of alternatives with white space between them. In it, `~3` stands for up to three characters. */
export function pattern(list: string): RegExp {
  return new RegExp(anyOf(list).replace(/~(\d+)/g, ".{0,$1}"));
}

export function signs(...lists: string[]): Signs {
  return lists.map(pattern);
}

export const NUMBER: string = raw`(?:[\d零一二两三四五六七八九十百千万几半][\d.,零一二两三四五六七八九十百千万]{0,11})`;
export const MONEY: string = raw`(?:[¥￥$]\d|${NUMBER}(?:元|块|毛|美元|欧元))`;
export const PERSON = "(?:该?(?:用户|客户|学员|学生|患者|乘客|顾客|客人)|我们?|[他她]们?)";
export const WEEKDAY = "(?:周|星期|礼拜)[一二三四五六日天]";
export const DATE: string = raw`[\d一二三四五六七八九十]{1,2}月[\d一二三四五六七八九十]{1,3}[日号]`;
export const DAY: string = raw`(?:${WEEKDAY}|${DATE}|\d{4}-\d\d-\d\d|月底|\d[日号](?![线楼码]))`;
export const CLOCK: string = raw`(?:\d[:：]\d\d|(?:[上中下]午|[早晚]上|凌晨)${NUMBER}点)`;
export const SHORT_SPAN = "(?:秒|分钟|个?小时|天|个?工作日|周|个?星期)";

/** What accounts hold and use up. */
export const UNITS: string = anyOf(`
  积分 课时(?![长费间]) 里程 余额 流量 话费 券 金币 点数 次数 年假 库存 名额 余票 配额 欠款 可用额度 红包 航段 成长值`);

/** Readings that move by themselves. */
export const GAUGES: string = anyOf(`
  [股票现报售差总油金房]价 (?:促销|活动|到手)价 价格 汇率 合计 市值 收益 应[还付退] 运费 配送费 信用分 使用率 占用 电量 进度 排名 延迟
  等待时间 排队人数 [气体]温 温度 步数 血[糖压氧] 心率 读数`);

/** Things that come and go within weeks, so that little said about one of them will last. */
export const SHORT_LIVED: string = anyOf(`
  订单 购物车 快递(?!员|公司|柜) 包裹 物流(?!公司|行业) 外卖(?!员) 餐品 饭菜 配送 运费 取件 补发 [退换]货 售后
  [退汇扣尾]款 付款(?!方式) 还款(?![日方]) 转账 账单 发票(?!抬头) 报销 赔付 [理索]赔 [定押]金 充值 提现 分期 罚单 违章 退费
  券 红包 折扣 促销 活动(?![量范]) 试用 验证码 申请 申诉 投诉 工单 报[障修]单 审核 审批(?!中心) 结果 简历
  预[约订] 订[座位] 报名 排[期队] 候补 会议 面[试签] 演出 维修 保养 安装 工期 骑手 司机 师傅 网约车
  航班 列车 [机车门船退]票 电影票 座位 位子 登机口 行李 行程 中转 改签 升舱 值机 接[机送]
  作[业文] 考试 模考 [节堂]~4课 的课(?!程) (?:体验|试听|补)课 体检 化验 检查单 挂号 号源 门诊 [问复就]诊
  构建 部署 流水线 合并请求 pr 迁移 备份`);

/** Things that last, and pass through states. */
export const LONG_LIVED: string = anyOf(`
  卡 账[户号] 会员 套餐 订阅 保单 贷款 合同 基金 股票 签证 护照 认证 密码 号码 课 处方 报告 手术 房间 酒店 货 商品
  车 高铁 火车 公交 地铁 轮渡 宽带 网 信号 手机 电脑 路由器 打印机 设备 电梯 空调 热水器 冰箱 洗衣机
  任务 服务 系统 数据库 接口 测试 文件 页面 软件 应用 app`);

/** The steps that a dealing passes through. */
export const STATUSES: string = anyOf(`
  提交 受理 登记 分配 转接 处理 审[核批查] 复核 评[估审] 核[实验] 验证 定损 批[准改] 通过 驳回 拒绝 确认 完成 关闭 解决 开具 制证 补办
  支付 [付扣退放]款 到账 结算 发放 [接派]单 [备出取]餐 制作 打包 出库 [发到收]货 [发寄]出 揽收 分拣 清关 转运 运输 [派配]送 [派取]件 分析 送达 签收 收到 评价
  出票 值机 登机 起飞 降落 入住 退房 排队 延[误迟期] 晚点 推迟 改[期签] 取消 退[回订] 售罄
  激活 生效 [过到逾]期 失效 冻结 解冻 锁定 挂失 停[机运航用诊] 暂停 中断 恢复 登录 [维检]修 上[传线] [下加]载 同步 安装 合并 部署 回滚`);

/** Dealings that are over once they are done. */
export const DEALINGS: string = anyOf(`
  预定 订 约 下单 取消 改[签期] 退订? 付 充值? 转账 提现 兑换 续费 缴纳? 扣 提交 投诉 报修 领取 错过`);

/** 在 before a brief doing. Before most other words it names a place. */
export const BUSY: string = `(?<![现住实所])在${anyOf(`
  [找等修催问赶查挑绕试填改退订抢逛换取跟] 办(?!公|事处) 排[队查号] 派送 审[核批] 核[实对] 调[查试] 协[调商] 联系
  打[车印包] 过(?:安检|海关|边检) 咨询 处理 比较 纠结 升级 [搞做](?:活动|特价|促销)
  看~8(?:票|房间|酒店) 给~4[挑选买订找] ..?[那这][个笔张件单次] 去~8上$ ~10(?:犹豫|阶段|[里中间][挑选])
  ~6(?:路上|车上|途中|半路|候[诊机车]|保养|维修|排队|等)`)}`;
