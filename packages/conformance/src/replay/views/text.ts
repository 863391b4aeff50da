import type { ReplayReport } from "../report.js";
import { type Bar, type Chart, chartsOf, count, fillOf, totalsOf } from "./charts.js";
import { WORDS } from "./words.js";

const BAR_CELLS = 12;

/** The report for a terminal. It lists no problems, which belong on standard error as they are met. */
export function renderReplayText(report: ReplayReport): string {
  const words = WORDS.en;
  const labels = Object.entries(report.labels).map(([name, value]) => `, ${name}=${value}`);
  const totals = totalsOf(report, words).map(
    ({ label, shown, detail }) => `  ${label.padEnd(20)}${shown.padStart(9)}  ${detail}`,
  );
  return [
    [
      words.scope(count(report.turns.total), count(report.conversations)),
      words.savedAs(report.tenant, report.agent, report.policyHash.slice(0, 12)) + labels.join(""),
    ],
    totals,
    ...chartsOf(report, words).map((chart) => chartLines(chart, report)),
    report.problems.count > 0 ? [words.problems(count(report.problems.count))] : [],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function chartLines(chart: Chart, report: ReplayReport): string[] {
  const width = Math.max(7, ...chart.bars.map(({ shown }) => shown.length));
  const lines = chart.bars.map((bar) => {
    const drawn = "█".repeat(Math.ceil(fillOf(bar, chart) * BAR_CELLS)).padEnd(BAR_CELLS);
    const remark = remarkOn(bar, report);
    return `${bar.shown.padStart(width)} ${drawn} ${bar.label}${remark && ` (${remark})`}`;
  });
  const body = [...(lines.length > 0 ? lines : [WORDS.en.nothing]), ...(chart.note ? [chart.note] : [])];
  return [chart.title, ...body.map((line) => `  ${line}`)];
}

/** A terminal can't open a bar, so one that counts mistakes names its first turns. */
function remarkOn({ detail, tone, key }: Bar, { examples }: ReplayReport): string {
  if (detail !== undefined) return detail.charAt(0).toLowerCase() + detail.slice(1);
  const wrong = (tone === "bad" && key !== undefined && examples[key]?.slice(0, 3)) || [];
  return wrong.map(({ conversation, turn }) => WORDS.en.turn(String(conversation), String(turn))).join("; ");
}
