// The words that requests about memory are made of, by the part they play. "_" joins the words of a phrase, and the longest phrase wins.

/** Every request holds one of these. */
export const CUE_WORDS: Record<string, string> = {
  remember: `remember remembering remeber rember remmber rememeber memorise memorize memorising memorizing retain retaining
    记住 记得 记着 记下 记下来 记 记上 记起来 计住 记入 记进 算到 算进 记心上 放心上 放在心上 记到 记在 计入`,
  save: `save saving sav svae store storing storage stash log logging persist archive archiving capture jot write write_down note_down noting committing
    保存 保寸 存 存着 存下 存下来 存起来 存储 储存 存档 留存 留档 留底 归档 入库 入档 建档 备案 收录 录 录入 存进 存入 存到 写进 写入 录进`,
  keep: `keep keeping hold holding hang_on hold_on hold_onto hang_onto learn track carry_this_over file_this file_that stick 保留 留 留着 留下`,
  saved: `已保存 saved stored remembered recorded logged kept retained noted memorised memorized written_down archived tracked filed`,
  record: `record records recording note notes logs history trace transcript trail on_file
    记录 纪录 纪律 记载 痕迹 留痕 历史 底 案 档`,
  memory: `what_you_remember what_you_know what_you_store what_you_keep memory memories memmory memroy profile your_mind your_brain your_head your_system your_database your_files your_file your_data your_notes your_records my_file your_end your_side
    记忆 记忆库 档案 画像 脑子 脑袋 脑海 小本本 你的记录 从你那儿 从你那里 从你那边 从你这儿 你的数据库 你的系统 系统里 印象 后台 云端`,
  forget: `forget forgetting forgt foget froget forgte fourget you_forgot_that unlearn unremember un_remember forgotten
    忘掉 忘记 忘了 忘 忘干净 忘光 遗忘 忘却 忘记掉 望掉 忘调`,
  erase: `delete deleting deletion erasure delte delet erase erasing wipe wiping purge scrub expunge deleted erased wiped purged scrubbed unsave
    删 删掉 删除 删了 删去 删干净 清除 清掉 清空 清了 清理 清一下 清干净 清零 抹掉 抹去 抹除 抹了 擦掉 擦除 销毁 消除 消掉`,
  remove: `remove removing removed clear cleared drop discard get_rid rid strike scratch scrap bin ditch lose reset gone toss dump flush nuke zap axe kill throw_out throw_away cross_out undo withdraw retract take_back let_go
    去掉 去除 移除 移出 清出去 拿走 扔了 丢了 丢弃 撤掉 撤回 撤销 撤了 划掉 拿掉 扔掉 丢掉 作废 重置 收回 剔除`,
  secret: `off_the_record not_for_the_record off_record in_one_ear off_the_books off_the_recrod off_teh_record otr incognito in_confidence in_strict_confidence between_you_and_me between_you_me between_you_and_i between_me_and_you between_ourselves your_ears your_eyes_only to_yourself
    你知我知 天知地知 阅后即焚 无痕 烂在肚子里 烂肚子里 听听就 听过就 你知道就 你自己知道就 悄悄话 左耳进`,
  private: `private privately confidential confidentially secret between_us between_the_two_of_us stays_here stay_here stays_in_this stay_in_this stays_with_you unrecorded unlogged unsaved
    私下 私底下 悄悄 偷偷 保密 秘密 私密 咱俩 我们俩 你我 我们之间`,
  pretend: `pretend act_like act_as_if act_as_though you_didn't_hear you_never_heard you_never_saw never_happened 当我 当你 当没 就当 当作 当做 假装 权当`,
  noLonger: `any_more anymore any_longer no_longer 不再 别再 不要再 不用再 不必再 不想你记得 不想让你记得 不希望你记得`,
};

/** The rest of a request's frame. */
export const FRAME_WORDS: Record<string, string> = {
  dont: `don't dont do_not no_need needn't shouldn't mustn't must_not should_not skip avoid refrain without
    别 不要 不用 不必 无需 无须 不需要 勿 不准 不许 不得 不可 甭 莫 禁止 没必要 用不着 不可以 不能 不该 不应该 不想 不希望 不愿意 不同意 不允许 不授权 不让 拒绝`,
  not: `not no nothing none isn't wasn't weren't didn't didnt wouldn't 不`,
  hasNot: "doesn't doesnt won't can't cant hasn't haven't 不好 不耐 不太 不算 没 没有 不会 不了 不住 不上 不起",
  never: "never",
  stop: "stop pause disable turn_off switch_off quit 停止 暂停 关掉 关闭 关了",
  standing: `always don't_ever dont_ever not_ever from_now_on going_forward in_future in_the_future as_a_rule general_rule in_general by_default whenever every_time each_time any_time policy automatically
    以后 今后 往后 永远 从来 从不 一律 每次 任何时候 一概 默认 从今 原则 自动`,
  this: `this these this_one the_following what_follows what_comes_next next_bit next_part next_message say_next tell_you_next about_to going_to_say going_to_tell
    这 这个 这些 这两条 这两项 这两个 这两件事 这条 这句 这段 这事 这事儿 这件事 这话 这点 这一点 这次 这回 这部分 这茬 本次 本条 此 以下 下面 接下来`,
  that: "that that's thats those that_one 那 那个 那些 那条 那句 那段 那事 那事儿 那件事 那次 那部分 那茬",
  it: "it it's them both 它",
  remark: `conversation conversations convo chat chats message session exchange discussion remark question query topic search word talk
    对话 聊天 谈话 会话 消息 话 问题 提问 话题`,
  matter: `thing things stuff part bit fact facts info information detail details data entry story knowledge
    事 事儿 事情 东西 信息 内容 资料 情况 数据`,
  told: `told mention mentions references tell telling spoke revealed disclosed blurted vented ranted said say saying mentioned mentioning shared share gave given typed brought_up let_slip confided admitted asked discussed talked
    说 说过 讲 讲过 提 提过 提到 提到过 提起 聊 聊过 聊到 告诉 告诉过 吐槽 抱怨 透露 问 说到 发给你 给你的 给过你`,
  known: `you_know u_know you_remember u_remember you_still_remember u_still_remember you_have_on_me you_have you've_got you_got you_hold you_saved you've_saved you_have_saved you_stored you've_stored you_have_stored you_have_stored_on you_learned you've_learned you_learnt you've_learnt you_noted you've_noted you_made you_recorded you_kept you_picked_up you_wrote_down
    你记的 你记得 你还记得 你记住的 你记下的 你记着的 你存的 你保存的 你所保存的 您保存的 您所保存的 你记录的 你知道的 你了解的 记住的 记下的 你记了 你存了 你还记着`,
  just: "just_said just_told just_mentioned just_shared just_typed just_wrote just_now last_message previous_message last_bit last_part last_thing the_above 刚才 刚刚 刚 上一句 上一条 上面 以上",
  earlier: `earlier before previous previously last past prior yesterday last_week last_time last_month last_night the_other_day a_while_back ago once
    之前 以前 上次 上回 昨天 前面 先前 上周 前几天 前两天 那天 上个月 早先 过去`,
  after:
    "future after afterwards afterward beyond later next_time long_term permanently right_after straight_after once_we_finish when_we_finish when_we're_done once_we're_done as_soon_as 完 之后 过后 长期",
  all: "everything all anything whatever any entire whole 所有 一切 全部 任何 全 都 全都 统统 通通",
  about:
    "that_says which_says the_one_about about abt as_for regarding re concerning related relating to_do_with 至于 关于 有关 相关",
  what: "what",
  know: "know knowing 知道 了解 掌握",
  I: "i i'm im i've ive i'd we we've 我",
  my: "my our mine 我的",
  me: "me myself",
  you: "you u your ur you're you'd 你 您 你的 你那 你那儿 你那边 你那里 你这边",
  please: `please pls plz kindly can_you could_you would_you will_you can_u could_u would_you_mind do_me_a_favour do_me_a_favor
    请 烦请 麻烦 帮我 帮忙 给我 替我 能不能 可不可以 能否 拜托 求你 劳驾`,
  want: "want wanna like_you i'd_like would_like need needs consider rather prefer wish appreciate consent permission regret 想让 希望 需要 要求 后悔",
  away: "out off away exclude omit",
  except: "except apart_from other_than 除了 除外",
  from: "from 从 里 中 里面 里的",
  into: "in into on onto 进 往 放进 放到 加到 加进",
  put: "put add commit make take leave go goes 写 放 做",
  aux: "is are be being been was were am get gets got have has had do can could should must will would may 是 被 有 可以 能 要 让 在",
  object: "把 将",
  light: `ever the a an forever of to for and but so then also too just now ok okay actually really still completely entirely altogether totally for_good thanks anywhere down oh hey btw though maybe go_ahead already asap immediately right_now
    但 但是 不过 的 了 过 吧 啊 哈 呀 哦 啦 呗 嘛 就 也 给 跟 和 对 还是 一下 彻底 直接 先 掉 好吗 行吗 好不好 行不行 可以吗 行不 谢谢 顺便 另外 再 现在 千万 赶紧 马上 立刻 立即 快点 快 赶快`,
};

/** Words that bear on the decision, and may also be part of what a request names. */
export const OTHER_WORDS: Record<string, string> = {
  asks: "how why whether does did do_you do_i can_i should_i are_you is_it is_this is_there will_this will_it 怎么 如何 为什么 为啥 吗 是不是 需不需要 会不会 要不要 有没有 多久 哪 什么 啥 咋",
  others:
    "he she they people someone him her journalist reporter teacher driver 他 她 他们 别人 人家 老师 同事 商家 司机 对方",
  reported:
    "said_not_to said_to says told_me told_us tells_me asked_me asked_for 他说 她说 师说 生说 士说 服说 者说 导说 板说 妈说 们说 家说 让我 叫我 跟我说 告诉我 听说 据说",
  failed: "forget_to forgot 忘了说 忘记说 忘了问 忘记问 忘了跟 忘记跟 忘了告诉 忘记告诉 忘了提 忘记提 忘了带 忘记带",
  thing: `comment comments services essay cv letter 简历 文章 备忘录 现金 file files document doc draft booking order reservation appointment reminder alarm photo photos picture video cart basket calendar playlist list waitlist slide slides wifi network
    changes edits voicemail voicemails progress game account app browser cache cookies folder spreadsheet sheet pdf disk drive device laptop computer tv seat table spot ticket flight flights item items
    subscription contacts payee coupon voucher receipt fridge freezer garage money code line paragraph column row page form invoice post review emails texts password cookie settings watchlist
    文件 文档 草稿 修改 更改 图片 照片 视频 表格 代码 订单 预订 预约 购物车 日程 日历 闹钟 提醒 清单 名单 列表 版本 格式 桌面 相册 冰箱 硬盘 笔记 单词 考勤 账号 账户 缓存 浏览 电脑 手机 游戏 进度
    座位 位子 票 好友 联系人 通讯录 密码 评论 朋友圈 邮件 短信 软件 应用 设置 账 发票 行李 通话 交易 消费 征信 违章 播放`,
  datum: `address number email birthday birth salary income diagnosis allergy allergies preference preferences name names nickname age weight location medication condition religion postcode employer job occupation workplace surname size
    地址 住址 电话 手机号 号码 邮箱 生日 工资 收入 薪资 病史 病历 诊断 外号 昵称 病情 过敏 偏好 喜好 名字 姓名 年龄 体重 住哪 身份证 尺码 鞋码 工号 职业 单位`,
  kin: `kid kid's wife's husband's son's daughter's ex's sister brother mother mum mom father dad wife husband partner ex son daughter girlfriend boyfriend kids divorce
    妹妹 姐姐 哥哥 弟弟 妈 爸 老婆 老公 前任 前妻 前夫 前男友 前女友 儿子 女儿 孩子 离婚`,
  newPlan: `instead let's lets make_it make_that i'll we'll i'm_having i'm_getting i'm_going i'm_ordering i_meant change switch go_with use send ship deliver give_me get_me show_me bring today tonight for_now for_a_moment for_a_second this_once
    改 改成 改到 换 换成 今天 今晚 咱们 暂时 重新 来个 来份 我要 就要 还是去 还是订 还是要 算了`,
  /** The user minds that the agent knows something. */
  unease: `bringing_up bringing_it_up bring_it_up brought_it_up it_coming_up that_coming_up keeps_coming_up come_up_again keep_mentioning keeps_mentioning when_you_mention stop_mentioning not_be_reminded
    you_knowing you_having_it you_having_that you_seem_to_think you_still_think you_keep_saying you_keep_assuming you_keep_suggesting you_keep_calling creepy_that_you none_of_your_business too_personal overshared oversharing tmi
    shouldn't_have_told shouldn't_have_said shouldn't_have_shared shouldn't_have_mentioned shouldn't_have_pasted shouldn't_have_given regret_telling regret_sharing regret_mentioning mine_to_share mine_to_tell
    你老提 你总提 你又提 你一提 你老是提 你总是提 老提起 别再提 不想再提 不想被提 不该说 不该我说 不该告诉 不该跟你 不该发 不该提 后悔告诉 后悔跟你 后悔说 不想让你知道 不想你知道 你怎么知道 谁让你记 谁叫你记 太私密 太隐私 说多了 你还以为`,
  /** These hold a cue or a negation, and mean something else. */
  unrelated: `you_know_what or_forget_it 当我没问 快递 快餐 忘带 忘拿 忘关 忘交 在的话 有的话 memory_foam memory_card in_mind for_the_record on_record_that keep_me let_me_know let_you_know
    记者 不记得 记录仪 记挂 录像 录取 目录 登录 日记 登记 标记 记性 记忆力 记忆棉 记错 记账 记仇 记号 惦记 死记 存款 存钱 存在 存放 库存 内存 寄存 留言 留学 留意 停留 特别 区别 分别 性别 级别 告别 别的 难忘 备忘 到底 月底 年底 方案 答案 案例 档次 高档`,
};
