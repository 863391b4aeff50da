import { anyOf, type Signs } from "../language.js";

const { raw } = String;

export function signs(...patterns: string[]): Signs {
  return [new RegExp(patterns.join("|"))];
}

export const NUMBER: string = raw`(?:\d[\d,.]{0,12}[万千]?|[零一二两三四五六七八九十百千万几半]{1,8})`;
export const MONEY: string = raw`(?:[¥￥$] ?\d|${NUMBER} ?(?:元|块|美元|欧元))`;
export const PERSON = "(?:该?(?:用户|客户|学员|学生|患者|乘客|顾客|客人)|我们?|[他她]们?)";
export const WEEKDAY = "(?:周|星期|礼拜)[一二三四五六日天]";
export const DAY: string = raw`(?:${WEEKDAY}|${NUMBER} ?月 ?${NUMBER} ?[日号]|\d{4}-\d\d-\d\d|月底|\d\d? ?[日号](?![线楼码]))`;
export const CLOCK: string = raw`(?:\d\d?[:：]\d\d|(?:[上中下]午|[早晚]上|凌晨) ?${NUMBER} ?点)`;
export const SHORT_SPAN = "(?:秒|分钟|个?小时|天|个?工作日|周|个?星期)";

/** What accounts hold and use up. */
export const UNITS: string = anyOf(
  "积分 课时 里程 余额 流量 话费 券 金币 点数 次数 年假 库存 名额 余票 配额 欠款 可用额度 红包 航段",
);

/** Readings that move by themselves. */
export const GAUGES: string = anyOf(
  "使用率 占用 电量 进度 排名 汇率 股价 票价 现价 报价 售价 差价 总价 合计 气温 体温 温度 延迟 等待时间 市值 收益 应还 应付 价格 运费 配送费 排队人数 步数 信用分 血[糖压氧] 心率 读数 油价 金价 房价",
);

/** Things that come and go within weeks, so that little said about one of them will last. */
export const SHORT_LIVED: string = anyOf(`
  订单 快递(?!员|公司|柜) 包裹 物流(?!公司|行业) 外卖(?!员) 骑手 司机 师傅 退款 退货 换货 付款(?!方式) 转账 汇款 扣款 账单 发票(?!抬头) 理赔
  申请 工单 投诉 预约 预订 航班 列车 机票 车票 门票 座位 位子 登机口 行李 作业 考试 模考 结果 报名 审核 审批(?!中心) 维修 构建 部署 流水线
  合并请求 pr 迁移 备份 券 验证码 试用期? 会议 面试 购物车 配送费? 运费 体检 [节堂].{0,4}课 的课(?!程) 体验课 试听课 报销 赔付 定金 押金 尾款 排期 演出 电影票 行程 中转 改签 号源 取件 补发 优惠活动 红包 化验 检查单 充值 面签 简历 挂号 门诊号 网约车 补课 促销
  分期 提现 还款(?![日方]) 罚单 违章 保养 安装 问诊 复诊 就诊 接机 餐品 饭菜 订座 订位 排队 候补 升舱 值机 退票 退费 售后 索赔 申诉 工期 活动(?![量范])`);

/** Things that last, and pass through states. */
export const LONG_LIVED: string = anyOf(`
  卡 账户 账号 会员 套餐 订阅 保单 签证 护照 课程? 处方 报告 手术 认证 宽带 网络? 信号 手机 电脑 任务 服务器? 系统 数据库 接口 测试 贷款
  密码 合同 房间 酒店 高铁 火车 商品 货 基金 股票 车
  文件 页面 软件 应用 网站 app 路由器 打印机 设备 号码 电梯 空调 热水器 冰箱 洗衣机 公交 地铁 班车 轮渡`);

export const STATUSES: string = anyOf(`
  发货 发出 寄出 签收 送达 到货 到账 出库 揽收 出票 取消 退款 退回 退订 支付 付款 扣款 提交 受理 处理 审核 审批 批准 通过 驳回 拒绝 确认
  完成 关闭 解决 过期 到期 失效 逾期 冻结 锁定 挂失 停机 暂停 延误 晚点 延迟 延期 推迟 改期 改签 售罄 开具 批改 合并 部署 回滚 恢复 激活 派送
  配送 运输 排队 维修 生效 登机 入住 退房 值机 上传 收到 收货 评价 使用(?=的) 打包 制证 制作 备餐 接单 取餐 清关 分拣 转运 放款 结算 解冻 补办 审查 复核 检修 停运 起飞 降落 中断 验证 核实 同步 下载 加载 安装 停航 停用 停诊 定损 出餐 登记 分配 转接 上线 发放 派单`);

/** Dealings that are over once they are done. */
export const DEALINGS: string = anyOf(`
  预订 预定 预约 订 约 取消 改签 改期 退订 退 下单 支付 付 充值 充 转账 提现 兑换 提交 续费 缴纳 缴 投诉 报修 领取 错过 扣`);
