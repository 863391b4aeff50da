import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "../support/memory.js";

/** Writes files by path. A value that isn't text is written as JSON, which is YAML too. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

export function folderOf(files) {
  return writeFiles(temporaryFolder(), files);
}

export function tenant(name, yaml = "") {
  return `version: 1\ntenant: ${name}\n${yaml}`;
}

export function namesOf({ checks }, status) {
  return [...new Set(checks.filter((check) => check.status === status).map(({ name }) => name))];
}

export function problemsOf({ checks }) {
  return checks.flatMap(({ subject, name, problems }) =>
    problems.map(({ message }) => `${subject}: ${name}: ${message}`),
  );
}
