import type { Command } from "commander";
import { hasDrift, renderPlans } from "../aws/render-plan.js";
import { addMemorySettings, addTargetOptions, loadLayouts, type TargetOptions, targetOf } from "../aws/target.js";
import { type ExitCode, formatOption } from "../command.js";
import { printJson, printResult } from "../output.js";

export function define(command: Command): void {
  addMemorySettings(addTargetOptions(command))
    .addOption(formatOption("cloudformation"))
    .addHelpText("after", "\nExits 1 on drift. `--format cloudformation` prints a template, and needs no account.");
}

export async function run(options: TargetOptions): Promise<ExitCode> {
  const target = targetOf(options);
  const layouts = await loadLayouts(options);
  const { cloudFormationTemplate, planMemories } = await import("@memwarden/adapter-agentcore");
  if (options.format === "cloudformation") {
    printJson(cloudFormationTemplate(layouts, target));
    return 0;
  }
  const memories = await planMemories(layouts, target);
  printResult(options.format, { memories }, () => renderPlans(memories));
  return memories.some(hasDrift) ? 1 : 0;
}
