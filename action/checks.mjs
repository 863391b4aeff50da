import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { annotate, flag, input, SetupError } from "./runner.mjs";

/** @typedef {{ name: string, ok: boolean, markdown?: string }} Outcome */

const MOST_ERROR_CHARACTERS = 4000;

/** @type {(policies: string) => string} */
export function findCli(policies) {
  const given = input("cli");
  if (given && existsSync(given)) return resolve(given);
  if (given) throw new SetupError(`The input \`cli\` names ${given}, which does not exist.`);
  const folders = createRequire(resolve(policies, "index.js")).resolve.paths("@memwarden/cli") ?? [];
  const manifests = folders.flatMap((folder) =>
    ["@memwarden/cli", "memwarden"].map((name) => join(folder, name, "package.json")),
  );
  const manifest = manifests.find(existsSync);
  if (manifest) return join(dirname(manifest), JSON.parse(readFileSync(manifest, "utf8")).bin.memwarden);
  throw new SetupError("@memwarden/cli is not installed. Add it to the repository, and install before this step.");
}

/**
 * Each command's arguments. Every input is one argument, behind `=` or `--`, and no shell sees it.
 * @type {(path: string, base: string | undefined) => Record<string, string[]>}
 */
export function commandsFor(path, base) {
  const valued = (/** @type {string} */ name) => (input(name) ? [`--${name}=${input(name)}`] : []);
  const switched = (/** @type {string} */ name) => (flag(name) ? [`--${name}`] : []);
  const replays = input("replay").match(/\S(.*\S)?/g) ?? [];
  return {
    validate: [...valued("require-base"), ...valued("tools"), ...switched("strict"), "--", path],
    test: [...switched("require-coverage"), "--", path],
    ...(base && { diff: [`--path=${path}`, ...replays.map((file) => `--replay=${file}`), "--", base] }),
  };
}

/** @type {(cli: string, name: string, args: string[]) => Outcome} */
export function runCheck(cli, name, args) {
  const env = { ...process.env, INPUT_TOKEN: undefined };
  const run = (/** @type {string} */ format) =>
    spawnSync(process.execPath, [cli, name, `--format=${format}`, ...args], {
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });

  const { status, stdout, stderr } = run("github");
  const ok = status === 0;
  if (!ok && !stdout) return failure(name, stderr || "It ended without a word.");
  console.log(stdout.trimEnd());
  // The diff is the report. Another check that passed has nothing to add to it.
  return { name, ok, markdown: name === "diff" || !ok ? run("markdown").stdout.trim() : undefined };
}

/**
 * A check that could not run. The reason goes in a fence that nothing in it can close.
 * @type {(name: string, reason: string) => Outcome}
 */
export function failure(name, reason) {
  const text = reason.trim().slice(0, MOST_ERROR_CHARACTERS);
  annotate("error", `memwarden ${name}: ${text}`);
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return { name, ok: false, markdown: `### memwarden ${name}\n\n${fence}text\n${text}\n${fence}` };
}
