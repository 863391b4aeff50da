import { type CheckResult, checkPolicies, type Policy } from "@memwarden/policy-schema/parse";

/** Policy files by name. Those that aren't roots are bases, packs and the lock file. */
export interface Texts {
  roots: string[];
  files: Record<string, string>;
}

/** One policy among valid texts. */
export interface Subject {
  texts: Texts;
  file: string;
}

let latest: { key: string; result: CheckResult } | undefined;

export function check(texts: Texts): CheckResult {
  const key = JSON.stringify(texts);
  if (latest?.key !== key) latest = { key, result: checkPolicies(texts.files, { roots: texts.roots }) };
  return latest.result;
}

export function policyOf({ texts, file }: Subject): Policy {
  const resolved = check(texts).files.find((one) => one.file === file);
  if (!resolved) throw new Error(`${file} holds no policy.`);
  return resolved.policy;
}
