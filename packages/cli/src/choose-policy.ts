import { loadPolicies, type Policy } from "@memwarden/policy-schema";
import { UsageError } from "./command.js";

/** The policy of `tenant`, which may be left out where the path holds only one. */
export async function choosePolicy({ policies: path, tenant }: { policies: string; tenant?: string }): Promise<Policy> {
  const policies = await loadPolicies(path);
  const [only, ...others] = policies.values();
  const policy = tenant === undefined ? others.length === 0 && only : policies.get(tenant);
  if (policy) return policy;
  if (!only) throw new UsageError(`No policy in ${path} names a tenant.`);
  const choices = [...policies.keys()].slice(0, 10).join(", ") + (policies.size > 10 ? ", ..." : "");
  const cause = tenant === undefined ? "holds several tenants" : `has no tenant ${JSON.stringify(tenant)}`;
  throw new UsageError(`${path} ${cause}. Choose one with --tenant: ${choices}`);
}
