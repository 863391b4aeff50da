import type { Diagnostic, Location, ResolvedFile } from "@memwarden/policy-schema";
import type { ToolInfo } from "../tools/tool-list.js";

export interface LintContext {
  /** Every file under review. */
  files: readonly ResolvedFile[];
  /** The agent's real tools, when they were given. */
  tools?: readonly ToolInfo[];
}

/** Finds what is valid, but probably not what the author meant. */
export type Lint = (file: ResolvedFile, context: LintContext) => Iterable<Diagnostic>;

export function warning(code: string, at: Location | undefined, message: string, hint: string): Diagnostic {
  return { severity: "warning", code, message, hint, ...at };
}
