import { createPlanner, layoutOf } from "@memwarden/core";
import { pendingSince, readAuditLog } from "@memwarden/operations";
import type { Target } from "./target.js";

/** When an earlier process asked for this erasure, from the audit log. With no user, the erasure is the tenant's. */
export async function firstRequest({ policy, store }: Target, log: string, user?: string): Promise<string | undefined> {
  const { tenant } = policy;
  const actor = user === undefined ? undefined : createPlanner(policy).namespaces.actorId({ tenant, user });
  const memory = await store
    .open([layoutOf(policy)])
    .then(() => store.describe(tenant))
    // The erasure meets the same failure, and reports it.
    .catch(() => undefined);
  return memory && pendingSince(readAuditLog(log), { tenant, actor, memoryId: memory.id });
}
