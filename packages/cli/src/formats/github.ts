import { relative } from "node:path";
import { bodyOf, type Finding, type Report, shown } from "./report.js";

function escapeData(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent).replace(/\p{Cc}/gu, " ");
}

function render(finding: Finding): string {
  const { severity, file, line, column, endColumn, label, code, message } = finding;
  // GitHub finds a line by its path from the repository's root.
  const path = file && relative(process.env.GITHUB_WORKSPACE ?? ".", file).replaceAll("\\", "/");
  const properties = Object.entries({ file: path, line, col: column, endColumn, title: label ?? code })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapeData(String(value)).replace(/[:,]/g, encodeURIComponent)}`);
  return `::${severity} ${properties.join(",")}::${escapeData([message, ...bodyOf(finding)].join("\n"))}`;
}

/** Workflow commands, which GitHub shows on the lines of a pull request. */
export function toGitHub(report: Report): string {
  return [...shown(report).map(render), escapeData(`${report.title}: ${report.summary}`)].join("\n");
}
