import { normalize } from "pathe";
import { type CheckResult, checkFiles, policiesOrThrow } from "./check.js";
import type { Diagnostic } from "./diagnostic.js";
import type { Policies } from "./policy.js";
import { isPolicyFile, isYamlFile, readPolicyFiles } from "./resolve/files.js";

export type { CheckResult } from "./check.js";
export { type Diagnostic, type Location, PolicyError, renderDiagnostic } from "./diagnostic.js";
export type { Policies, Policy } from "./policy.js";

/** Checks texts by path, as if they were a folder, and returns every problem as a value. */
export function checkPolicies(files: Record<string, string>): CheckResult {
  const texts = new Map(Object.entries(files).map(([path, text]) => [normalize(path), text]));
  const roots = [...texts.keys()].filter((path) => isPolicyFile(path) || !isYamlFile(path)).sort();
  const diagnostics: Diagnostic[] = [];
  const written = readPolicyFiles({ roots, read: (path) => texts.get(path), findPack: () => undefined }, diagnostics);
  return checkFiles(written, diagnostics);
}

/** Policies by tenant, from texts by path. Throws a `PolicyError` that lists every problem. */
export function parsePolicies(files: Record<string, string>): Policies {
  return policiesOrThrow(checkPolicies(files));
}
