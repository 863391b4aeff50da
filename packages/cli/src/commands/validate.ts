import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { lintPolicies, readToolList, requireBase, type ToolInfo } from "@memwarden/conformance/lint";
import { checkPath, type Diagnostic, type ResolvedFile } from "@memwarden/policy-schema";
import type { Command } from "commander";
import { DEFAULT_POLICY_PATH, type ExitCode, UsageError } from "../command.js";
import { count, printReport, reportFormatOption } from "../formats/index.js";
import { reportingProblems } from "../review/problems.js";

interface Options {
  format: string;
  tools?: string;
  requireBase?: string | true;
  strict?: boolean;
  updateLock?: boolean;
}

const TITLE = "memwarden validate";

export function define(command: Command): void {
  command
    .argument("[path]", "a policy file or folder", DEFAULT_POLICY_PATH)
    .option(
      "--tools <file>",
      "the agent's tool list as JSON (MCP, OpenAI, Anthropic or Converse), to check names against",
    )
    .option("--require-base [base]", "fail a tenant that does not extend this file or policy pack, or any base")
    .option("--strict", "treat lint warnings as errors")
    .option("--update-lock", "write the installed policy packs to memwarden-lock.yaml")
    .addOption(reportFormatOption());
}

export function run(path: string, options: Options, command: Command): Promise<ExitCode> {
  // In `validate --require-base policies`, the folder is the path: no folder can be a base.
  if (typeof options.requireBase === "string" && command.args.length === 0 && isFolder(options.requireBase)) {
    return run(options.requireBase, { ...options, requireBase: true }, command);
  }
  return reportingProblems(options.format, TITLE, async () => {
    const tools = options.tools === undefined ? undefined : readTools(options.tools);
    const { diagnostics, files, policies } = await checkPath(path, { lock: options.updateLock ? "update" : "check" });
    const lints = lintPolicies(files, { tools }).map(
      (one): Diagnostic => (options.strict ? { ...one, severity: "error" } : one),
    );
    const findings = [...diagnostics, ...straysFrom(options.requireBase, files), ...lints];

    const errors = findings.filter(({ severity }) => severity === "error").length;
    const warnings = findings.length > errors ? `, ${count(findings.length - errors, "warning")}` : "";
    const bases = files.length > policies.size ? ` and ${count(files.length - policies.size, "base")}` : "";
    const summary = `${errors > 0 ? count(errors, "error") : `Valid: ${count(policies.size, "tenant")}${bases}`}${warnings}.`;
    const tenants = [...policies.values()].map(({ tenant, hash }) => ({ tenant, hash }));
    printReport(options.format, { title: TITLE, summary, findings, data: { tenants } });
    return errors > 0 ? 1 : 0;
  });
}

function straysFrom(base: Options["requireBase"], files: ResolvedFile[]): Diagnostic[] {
  if (typeof base !== "string") return base ? requireBase(files) : [];
  if (isFolder(base)) {
    throw new UsageError(`--require-base takes a policy file or the name of a policy pack, and ${base} is a folder.`);
  }
  const isPath = isAbsolute(base) || base.startsWith(".") || (base.includes("/") && isFolder(dirname(base)));
  if (isPath && !existsSync(base)) throw new UsageError(`--require-base: there is no file ${base}.`);
  return requireBase(files, base, (file) => resolve(file) === resolve(base));
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function readTools(file: string): ToolInfo[] {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (thrown) {
    throw new UsageError(`The tool list ${file} can't be read: ${(thrown as Error).message}`);
  }
  const tools = readToolList(json);
  if (!tools) throw new UsageError(`${file} is not a tool list in the form of MCP, OpenAI, Anthropic or Converse.`);
  return tools;
}
