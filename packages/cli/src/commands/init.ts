import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkPolicies } from "@memwarden/policy-schema/parse";
import { type Command, Option } from "commander";
import { DEFAULT_POLICY_PATH, type ExitCode, formatOption, UsageError } from "../command.js";
import { printResult } from "../output.js";
import { BASELINE, BASELINE_CASES, tenantPolicy } from "../review/starter.js";
import { type AwsOptions, addAwsOptions } from "../store-options.js";

interface Options extends AwsOptions {
  format: string;
  tenant: string;
  from?: string[];
  fromMemory?: string;
}

const BASE = "../baseline.yaml";
/** Copies for editors, which can't be relied on to find an installed package. */
const SCHEMAS = {
  policy: "@memwarden/policy-schema/policy.schema.json",
  cases: "@memwarden/conformance/policy-test.schema.json",
};

export function define(command: Command): void {
  command
    .argument(
      "[folder]",
      "where the policies go; in a folder that has some, only the tenant is added",
      DEFAULT_POLICY_PATH,
    )
    .option("--tenant <id>", "the tenant's id", "example")
    .option("--from <file...>", "draft the tenant's tools from recorded conversations or a tool list")
    .addOption(
      new Option("--from-memory <id>", "draft the policy that fits an existing Memory as it is").conflicts("from"),
    );
  addAwsOptions(command).addOption(formatOption());
}

export async function run(folder: string, options: Options): Promise<ExitCode> {
  const { tenant } = options;
  const [problem] = checkPolicies({ "tenant.yaml": JSON.stringify({ version: 1, tenant }) }).diagnostics;
  if (problem) throw new UsageError(`${problem.message}: ${problem.hint}.`);
  const tenantFile = `tenants/${tenant}.yaml`;
  if (existsSync(join(folder, tenantFile))) {
    throw new UsageError(`${join(folder, tenantFile)} already exists. To add another tenant, give --tenant ID.`);
  }

  const { text, notes } = await draft(options);
  const isNew = !existsSync(join(folder, "baseline.yaml"));
  const files = {
    ...(isNew && {
      "baseline.yaml": schemaLine(".", "policy") + BASELINE,
      "baseline.test.yaml": schemaLine(".", "cases") + BASELINE_CASES,
    }),
    [tenantFile]: schemaLine("..", "policy") + text,
  };
  const created: string[] = [];
  for (const [name, content] of Object.entries(files)) {
    const file = join(folder, name);
    if (existsSync(file)) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: "wx" });
    created.push(file);
  }
  mkdirSync(join(folder, ".schemas"), { recursive: true });
  for (const [name, specifier] of Object.entries(SCHEMAS)) {
    copyFileSync(fileURLToPath(import.meta.resolve(specifier)), join(folder, ".schemas", `${name}.json`));
  }

  const path = folder === DEFAULT_POLICY_PATH ? "" : ` ${folder}`;
  const next = `Next: edit the tenant's file, then run \`memwarden validate${path}\` and \`memwarden test${path}\`.`;
  printResult(options.format, { created, notes }, () =>
    [...created.map((file) => `Created ${file}`), ...notes, "", next].join("\n"),
  );
  return 0;
}

function schemaLine(folder: string, schema: keyof typeof SCHEMAS): string {
  return `# yaml-language-server: $schema=${folder}/.schemas/${schema}.json\n`;
}

async function draft(options: Options): Promise<{ text: string; notes: string[] }> {
  const { tenant, from, fromMemory } = options;
  if (fromMemory !== undefined) return (await import("../operations/adopt.js")).adopt(fromMemory, options, BASE);
  if (!from) return { text: tenantPolicy(tenant, BASE), notes: [] };
  const { describeProblem, draftPolicy } = await import("@memwarden/conformance/replay");
  const { fileSources } = await import("../replay/sources.js");
  const { text, tools, problems } = await draftPolicy({ sources: fileSources(from), tenant, extends: BASE });
  const skipped = problems.first.map((problem) => `Skipped ${describeProblem(problem)}`);
  return { text, notes: [`Each of the ${tools} tools got a role by guess: check them.`, ...skipped] };
}
