const SURNAMES =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤";
const TITLES = "先生|女士|小姐|太太|老师|教授|医生|律师|经理|主任|老板|师傅|同学|阿姨|总";

/** What the Guardrail masks. Its patterns may not use lookaround, so a title is masked with its surname. */
export const GUARDRAIL_ENTITIES: string[] = ["NAME", "PHONE", "EMAIL", "ADDRESS"];
export const GUARDRAIL_PATTERNS: Record<string, string> = {
  // From eleven digits, so that mainland mobile numbers are covered with cards and national ids.
  LONG_ID: "[0-9]{11,}[Xx]?",
  CHINESE_NAME: `(欧阳|司马|上官|诸葛|[${SURNAMES}])(${TITLES})`,
};
