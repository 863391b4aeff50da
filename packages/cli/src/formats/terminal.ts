import { styleText } from "node:util";
import { renderDiagnostic } from "@memwarden/policy-schema";
import { visible } from "../output.js";
import { bodyOf, type Finding, type Report, shown } from "./report.js";

const COLOURS = { error: "red", warning: "yellow", notice: "cyan", pass: "green" } as const;

function render(finding: Finding): string {
  const label = finding.label ?? finding.severity;
  const severity = process.stdout.hasColors?.() ? styleText(COLOURS[finding.severity], label) : label;
  const body = bodyOf(finding).map((line) => `  ${visible(line).replaceAll("\n", "\n    ")}`);
  return [renderDiagnostic({ ...finding, severity, hint: undefined }), ...body].join("\n");
}

export function toTerminal(report: Report): string {
  return [...shown(report).map(render), visible(report.summary)].join("\n\n");
}
