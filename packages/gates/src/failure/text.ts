/** Signs of failure stand at the start of a text, so no more than this is read. */
const HEAD_LENGTH = 200;

const DECORATION = /^[\s[(【*#>❌⚠]+\ufe0f?\s*/u;

/** What runtimes, agent frameworks and HTTP clients put first when a call fails. */
const USUAL_OPENINGS = new RegExp(
  `^(?:${[
    String.raw`[\w.]*(?:error|exception)(?: ?\[\w+\])?:`,
    String.raw`traceback \(most recent|exception in thread|<(?:tool_use_)?error>|mcp error|fatal:`,
    String.raw`an? (?:\w+ )?(?:error|exception) (?:has )?occurred`,
    String.raw`(?:\w+ ){0,2}(?:error|failed|failure|timed out)(?::|[.!]?$| with | due to )|failed to |unable to `,
    "(?:permission|access) denied",
    String.raw`(?:http(?:/[\d.]+)?|status code)[ :]*[45]\d\d\b`,
    String.raw`[45]\d\d:? (?:bad |unauthori|forbidden|not found|conflict|unprocessable|too many req|internal server|service unav|gateway time|(?:client|server) error)`,
    String.raw`\{'(?:(?:success|ok)': false|error': ['"{]|status': 'error')`,
    String.raw`\p{Script=Han}{0,6}(?:失败|失敗|出错了?|异常|超时)(?:[:：，,。！!]|$)`,
  ].join("|")})`,
  "iu",
);

/** Reports about errors, which begin like one: "Errors: 0", "Error rate: 2%", "No error", "未见异常". */
const HARMLESS_OPENINGS = new RegExp(
  `^(?:${[
    String.raw`(?:\w+ ){0,2}(?:errors?|failed|failures?)(?:[ _](?:found|code))? ?[:=] ?(?:0|none|null|false|\[\])(?!\w|\.\d)`,
    String.raw`errors?[ _-](?:free|rates?|counts?|budgets?|logs?|handling|bars?|tracking|monitoring)\b`,
    String.raw`(?:\w+ )?(?:no|0|zero|without) (?:\w+ )?(?:error|failed|failure)|(?:standard|mean|margin of)(?: \w+)? error`,
    String.raw`错误(?:率|数|次数|总数|日志)|\p{Script=Han}{0,6}(?:错误码?|失败|异常|超时)[:：] ?(?:0(?!\w)|无(?!\p{Script=Han}))`,
    String.raw`\p{Script=Han}{0,4}(?:无|未见|未发现|没有)(?:异常|失败)`,
  ].join("|")})`,
  "iu",
);

/** Whether a text opens with one of the policy's prefixes, in any letter case, or with one of the usual signs. */
export function compileTextSigns(prefixes: string[]): (text: string) => boolean {
  const lowered = prefixes.map((prefix) => prefix.toLowerCase());
  return (text) => {
    const head = text.slice(0, HEAD_LENGTH).toLowerCase();
    const bare = head.replace(DECORATION, "");
    const opensBadly = lowered.some((prefix) => head.startsWith(prefix) || bare.startsWith(prefix));
    return (opensBadly || USUAL_OPENINGS.test(bare)) && !HARMLESS_OPENINGS.test(bare);
  };
}
