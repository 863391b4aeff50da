// A runner installs nothing for an action, so these files use Node alone, and the CLI that the repository installs.
import { appendFileSync, readFileSync } from "node:fs";

/** A problem with the workflow's set-up. Its message names the fix. */
export class SetupError extends Error {}

/** @type {(name: string) => string} */
export const input = (name) => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";

/** @type {(name: string, otherwise?: boolean) => boolean} */
export function flag(name, otherwise = false) {
  const value = input(name).toLowerCase() || String(otherwise);
  if (value === "true" || value === "false") return value === "true";
  throw new SetupError(`The input \`${name}\` must be true or false.`);
}

/** @type {() => Record<string, any>} */
export function event() {
  const path = process.env.GITHUB_EVENT_PATH;
  return path ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/**
 * On one line, so that no text in it can start a workflow command of its own.
 * @type {(level: "error" | "warning" | "notice", message: string) => void}
 */
export function annotate(level, message) {
  console.log(`::${level} title=Memwarden::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);
}

/** @type {(markdown: string) => void} */
export function summarize(markdown) {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}
