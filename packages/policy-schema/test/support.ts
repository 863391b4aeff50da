import { checkPolicies, parsePolicies } from "@memwarden/policy-schema/parse";

export const HEAD = "version: 1\ntenant: acme\n";

export const policyOf = (text, files = {}) => parsePolicies({ ...files, "acme.yaml": HEAD + text }).get("acme");

export const underBase = (base, text) => ({
  "base.yaml": `version: 1\n${base}`,
  "acme.yaml": `${HEAD}extends: ./base.yaml\n${text}`,
});

/** Each problem, with the exact text that it underlines. */
export function problemsOf(files) {
  const { diagnostics } = checkPolicies(typeof files === "string" ? { "acme.yaml": HEAD + files } : files);
  return diagnostics.map((problem) => {
    const { excerpt, excerptColumn, column, endColumn } = problem;
    return { ...problem, marks: excerpt?.slice(column - excerptColumn, endColumn - excerptColumn) };
  });
}
