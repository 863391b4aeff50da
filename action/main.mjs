import { relative } from "node:path";
import { baseCommit } from "./base.mjs";
import { commandsFor, failure, findCli, runCheck } from "./checks.mjs";
import { keepComment } from "./comment.mjs";
import { annotate, event, flag, input, SetupError, summarize } from "./runner.mjs";

const NO_CHANGE = /^### memwarden diff\s+No change in effect\.$/;

/** @type {() => Promise<boolean>} */
async function review() {
  const path = input("path") || "policies";
  const cli = findCli(path);
  const wantsComment = flag("comment", true);
  const trigger = event();
  const { base, problem } = findBase(trigger);
  const outcomes = Object.entries(commandsFor(path, base)).map(([name, args]) => runCheck(cli, name, args));
  if (problem) outcomes.push(failure("diff", problem));

  const marks = outcomes.map(({ name, ok }) => `${ok ? "✅" : "❌"} ${name}`).join(" · ");
  const against = base ? `against ${base.slice(0, 10)}` : "with no base to compare with";
  const sections = outcomes.flatMap(({ markdown }) => markdown ?? []);
  const report = [`## Memory policy review\n\n${marks}, ${against}`, ...sections].join("\n\n");
  summarize(report);
  if (wantsComment && trigger.pull_request) {
    const isNews = sections.some((section) => !NO_CHANGE.test(section));
    await keepComment(trigger.pull_request.number, relative(".", path), report, isNews);
  }
  return outcomes.every(({ ok }) => ok);
}

/**
 * Without a base the other checks can still run.
 * @type {(trigger: Record<string, any>) => { base?: string, problem?: string }}
 */
function findBase(trigger) {
  try {
    return { base: baseCommit(trigger, input("base")) };
  } catch (error) {
    if (error instanceof SetupError) return { problem: error.message };
    throw error;
  }
}

try {
  process.exitCode = (await review()) ? 0 : 1;
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  annotate("error", error.message);
  process.exitCode = 1;
}
