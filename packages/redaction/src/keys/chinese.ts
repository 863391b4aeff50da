/** Chinese field words under the English words that they stand for, so that one set of rules reads both languages. */
const GLOSSARY = `
  password 密码 密碼 口令|secret 密钥 秘钥 私钥 密鑰 凭证|token 令牌|otp 验证码 驗證碼 校验码 动态码 安全码 取件码
  id_card 身份证 身份證 身分證 证件 證件 社保 医保 驾照 驾驶证 税号|passport 护照 護照 通行证|bank_card 银行卡 銀行卡 信用卡 储蓄卡 借记卡
  email 邮箱 郵箱 邮件 郵件 电邮 电子邮件 电子邮箱|phone 手机 手機 电话 電話 座机 传真 联系方式 聯繫方式|birth 生日 出生|plate 车牌 車牌
  address 地址 住址 住所 街道 门牌 邮编 郵編 邮政编码 经度 纬度 经纬度 坐标|full_name 姓名 名字 全名 姓氏 昵称 暱稱 称呼 户名 姓
  username 用户名 用戶名 微信 支付宝 登录名|name 名称 名稱 名|number 号码 號碼 编号 編號 号 號|id 标识|code 代码 编码 码
  user 用户 用戶|customer 客户 客戶 顾客|member 会员 會員 成员|passenger 乘客 旅客 乘机人 乘车人 出行人|guest 客人 入住人
  patient 患者 病人 就诊人|student 学生 學生 学员|teacher 老师 教师 教练|doctor 医生|employee 员工|parent 家长 监护人|child 孩子
  recipient 收件人 收货人 收款人 接收人|sender 寄件人 发件人 付款人|contact 联系人 聯絡人|owner 持卡人 负责人 申请人 车主 投保人 被保人
  attendee 参会人 参与者|student_number 学号|employee_number 工号|account_number 账号 帐号 帳號|account 账户 帐户|order 订单 訂單 单
  booking 预订 预约 預約|ticket 工单 票|payment 支付 付款|transaction 交易 流水|invoice 发票|policy 保单|contract 合同|card 卡
  tracking 快递 运单 物流|device 设备|serial 序列|case 病历|refund 退款|insurance 保险|session 会话
  product 商品 产品 產品|category 类别 分类|brand 品牌|model 型号|plan 套餐|flight 航班|train 车次|airport 机场|station 车站
  hotel 酒店|store 门店 店铺|restaurant 餐厅|course 课程 課程 科目|book 书|movie 电影|song 歌曲|drug 药品|service 服务|seat 座位
  city 城市|country 国家|province 省份|region 地区 区域|currency 货币 币种|language 语言|timezone 时区|page 页码 页|error 错误
  file 文件|project 项目|event 活动 事件|room 房间|company 公司|school 学校|department 部门|bank 银行|stock 股票 库存|place 地点 景点
  type 类型 類型 种类 房型|count 数量 數量 人数 次数 数|status 状态 狀態|method 方式|level 等级 级别|price 价格 單價 单价|amount 金额 金額
  fee 费用|balance 余额|discount 折扣|unit 单位|duration 时长|date 日期|time 时间 時間|start 开始|end 结束|origin 出发地 起点
  destination 目的地 终点|departure 出发|arrival 到达|cabin 舱位|baggage 行李|color 颜色|size 尺寸 尺码|weight 重量 体重|height 身高
  rating 评分|notification 通知|preference 偏好|note 备注 備註|reason 原因 理由|description 描述 说明|content 内容 正文|title 标题 主题
  message 消息 留言|summary 摘要|query 查询 关键词 关键字|question 问题|url 链接 网址|photo 头像 照片 图片|list 列表|info 信息|value 值
  age 年龄|gender 性别|nationality 国籍|is 是否|home 家庭|new 新|shipping 收货`;

const ENGLISH = new Map(
  GLOSSARY.trim()
    .split(/\s*[|\n]\s*/)
    .flatMap((entry) => {
      const [english = "", ...spellings] = entry.split(" ");
      return spellings.map((spelling) => [spelling, english.split("_")] as const);
    }),
);
const LONGEST_FIRST = new RegExp(
  [...ENGLISH.keys()]
    .sort((a, b) => b.length - a.length)
    .join("|")
    .concat("|."),
  "gu",
);

/** A run of Chinese characters as English field words. Characters that the glossary lacks stay as they are. */
export function translate(run: string): string[] {
  return (run.match(LONGEST_FIRST) ?? []).flatMap((word) => ENGLISH.get(word) ?? word);
}
