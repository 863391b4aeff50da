import type { Kind } from "@memwarden/anonymizer";
import type { ReplayReport } from "@memwarden/conformance/replay";
import { reasonInChinese, zh } from "./zh.js";

type Decided = ReplayReport["decisions"][number];

function reasonOf({ rule, reason, save }: Decided): string {
  if (rule === undefined) return reasonInChinese(reason);
  if (save === "none") return `规则 ${rule} 禁止保存`;
  const why = /; not shared: (.+)$/.exec(reason)?.[1];
  return why ? `${rule}，不共享，因为${reasonInChinese(why)}` : rule;
}

/** The charts word their own titles, but label a bar with the planner's reason, or with a kind's name in the policy. */
export function inChinese(report: ReplayReport): ReplayReport {
  return {
    ...report,
    decisions: report.decisions.map((decided) => ({ ...decided, rule: undefined, reason: reasonOf(decided) })),
    masked: report.masked.map((row) => ({
      ...row,
      type: Object.hasOwn(zh.kinds, row.type) ? zh.kinds[row.type as Kind] : row.type,
    })),
  };
}
