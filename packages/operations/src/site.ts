import type { MemoryStore, Planner, Policy, ServiceMemory } from "@memwarden/core";
import { codeOf, type Runtime } from "@memwarden/core/internal";
import { OperationError } from "./errors.js";

/** One tenant's policy beside its Memory as it really is. */
export interface Site {
  tenant: string;
  planner: Planner;
  store: MemoryStore;
  memory: ServiceMemory;
  sharedActor: string;
  /** Runs `work`, and audits it with the counts that it leaves, also when it fails. */
  audited<Result>(entry: AuditEntry, work: () => Promise<Result>): Promise<Result>;
  audit(entry: AuditEntry, isWhole: boolean): Promise<void>;
}

export interface AuditEntry {
  operation: string;
  actor?: string;
  counts: Record<string, number>;
}

/** A command looks the Memory up afresh. A handler, which runs for every record, takes the store's cached answer. */
export async function openSite(runtime: Runtime, tenant: string, { cached }: { cached?: boolean } = {}): Promise<Site> {
  const planner = runtime.planner(tenant);
  const store = await runtime.openStore();
  const memory = await store.describe(tenant, cached ? {} : { maxAgeMs: 0 });

  function audit({ operation, actor, counts }: AuditEntry, isWhole: boolean): Promise<void> {
    const status = isWhole && !counts.failed ? "done" : "incomplete";
    const subject = { tenant, actor, policyHash: planner.policy.hash };
    return runtime.record(subject, { action: "operation", status, operation, counts: { ...counts } });
  }

  async function audited<Result>(entry: AuditEntry, work: () => Promise<Result>): Promise<Result> {
    let isWhole = false;
    try {
      const result = await work();
      isWhole = true;
      return result;
    } finally {
      await audit(entry, isWhole);
    }
  }

  return { tenant, planner, store, memory, sharedActor: planner.namespaces.sharedActorId(tenant), audit, audited };
}

/** The sites of the tenants that keep their records in this Memory, and whose actor ids could be in `texts`. */
export async function sitesIn(runtime: Runtime, memoryId: string, texts: readonly string[]): Promise<Site[]> {
  async function among(policies: Policy[], most: number = policies.length): Promise<Site[]> {
    const sites: Site[] = [];
    for (const { tenant } of policies) {
      const site = await openSite(runtime, tenant, { cached: true }).catch((error: unknown) => {
        // A tenant need not have a Memory in every environment.
        if (codeOf(error) !== "not_found") throw error;
      });
      if (site && site.memory.id === memoryId && sites.push(site) === most) break;
    }
    return sites;
  }

  const policies = [...runtime.policies.values()];
  const named = new Set(texts.flatMap((text) => text.match(/[A-Za-z0-9][\w-]*(?=:)/g) ?? []));
  const sites = await among(
    policies.filter(({ tenant, namespaces }) => namespaces.actor === "{user}" || named.has(tenant)),
  );
  if (sites.length > 0 || (await among(policies, 1)).length > 0) return sites;
  throw new OperationError(
    "not_found",
    `No policy has the Memory ${memoryId}. Check \`environment\` and \`store.memory\`.`,
  );
}
