import { type Diagnostic, error, inReadingOrder, PolicyError } from "./diagnostic.js";
import type { Policies } from "./policy.js";
import { type ResolvedFile, resolveChains } from "./resolve/chain.js";
import type { PolicyFile } from "./resolve/files.js";

export interface CheckResult {
  /** Empty unless there are no diagnostics: there is never a partial set of policies. */
  policies: Policies;
  diagnostics: Diagnostic[];
  /** Tenants and bases, each with the origin of its values. Empty unless there are no diagnostics. */
  files: ResolvedFile[];
}

/** Takes files whose shape was checked through the later stages: merging, rules across fields, locks, tenants. */
export function checkFiles(written: PolicyFile[], found: Diagnostic[]): CheckResult {
  const diagnostics = [...found];
  const files = resolveChains(written, diagnostics);
  if (diagnostics.length > 0) return { policies: new Map(), diagnostics: inReadingOrder(diagnostics), files: [] };
  const tenants = files.flatMap(({ tenant }, index) => (tenant === undefined ? [] : [files[index] as ResolvedFile]));
  return { policies: new Map(tenants.map(({ policy }) => [policy.tenant, policy])), diagnostics, files };
}

export function policiesOrThrow({ policies, diagnostics, files }: CheckResult): Policies {
  if (diagnostics.length > 0) throw new PolicyError(diagnostics);
  if (policies.size > 0) return policies;
  const hint = "a file without `tenant` is only a base for others to extend";
  throw new PolicyError([error("no-tenant", files[0]?.locate([]), "no policy names a tenant", hint)]);
}
