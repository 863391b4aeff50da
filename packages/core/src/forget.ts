import { actorFootprint, type Footprint, tenantFootprint } from "@memwarden/namespaces";
import { MemoryError, messageOf } from "./errors.js";
import type { Runtime } from "./runtime.js";
import type { MemoryStore, RecordRef } from "./store.js";

/** A whole tenant must be asked for by name, so that a user id that happens to be missing erases nothing. */
export type ForgetTarget = { tenant: string } & ({ user: string; record?: string } | { everyUser: true });

export interface ForgetOptions {
  /** The `requestedAt` of a `pending` receipt, when this is the second run. One process remembers it by itself. */
  requestedAt?: string;
  /** Counts what would be deleted, and deletes nothing. */
  dryRun?: boolean;
  onProgress?(receipt: Readonly<ErasureReceipt>): void;
}

export interface ErasureReceipt {
  /** `pending`: all that could be found is gone, but extraction may still add records. Run again at `runAgainAt`. */
  status: "done" | "pending" | "incomplete";
  records: number;
  events: number;
  queued: number;
  requestedAt: string;
  runAgainAt?: string;
  problems: string[];
}

const BATCH = 100;
/** A delete can fail inside a successful reply, and deleting can shift the pages of a listing. */
const MAX_PASSES = 4;

export async function forget(runtime: Runtime, target: ForgetTarget, options: ForgetOptions): Promise<ErasureReceipt> {
  const { tenant } = target;
  const { policy, namespaces } = runtime.planner(tenant);
  const wholeTenant = "everyUser" in target && target.everyUser === true && !("user" in target);
  const { user, record } = target as { user: string; record?: string };
  const actor = wholeTenant ? undefined : namespaces.actorId({ tenant, user });
  if ("record" in target && (wholeTenant || typeof record !== "string" || record === "")) {
    throw new MemoryError("invalid_options", "`record` must be a record's id, given with its `user`.");
  }
  const prefix = namespaces.actorPrefix(tenant);
  const owns = (actorId: string): boolean => (wholeTenant ? actorId.startsWith(prefix) : actorId === actor);
  const requestedAt = runtime.erasures.since(tenant, actor, options.requestedAt);
  const receipt: ErasureReceipt = {
    status: "done",
    records: 0,
    events: 0,
    queued: 0,
    requestedAt: requestedAt.toISOString(),
    problems: [],
  };
  const settlesAt = requestedAt.getTime() + runtime.options.store.extractionLagMs;
  // Judged before the listing: a record that appears while we list must still be found by the next run.
  const settled = record !== undefined || Date.now() >= settlesAt;

  try {
    const store = await runtime.openStore();
    const erasing = record === undefined && !options.dryRun;
    if (erasing) {
      await runtime.inFlight.cancel(tenant, owns);
      receipt.queued = await runtime.delivery.drop(tenant, owns);
    }
    const memory = await store.describe(tenant, { maxAgeMs: 0 });
    const footprint = actor === undefined ? tenantFootprint(memory, prefix) : actorFootprint(memory, actor);
    const job: Job = { store, tenant, receipt, ...options };
    if (record === undefined) {
      receipt.problems.push(...footprint.gaps.map((gap) => `${gap} Its records can't be traced to a user, and stay.`));
      await eraseEvents(job, actor === undefined ? store.listActors(tenant) : [actor], owns).catch((error: unknown) => {
        receipt.problems.push(messageOf(error));
      });
    }
    await eraseRecords(job, footprint, record);
    if (record !== undefined && receipt.records === 0 && receipt.problems.length === 0) {
      receipt.problems.push("This user has no record with that id.");
    }
    if (!options.dryRun) await store.purge?.(tenant, erasing ? owns : () => false);
  } catch (error) {
    receipt.problems.push(messageOf(error));
  }

  if (receipt.problems.length > 0) receipt.status = "incomplete";
  else if (!settled) Object.assign(receipt, { status: "pending", runAgainAt: new Date(settlesAt).toISOString() });
  if (options.dryRun) return receipt;
  if (record === undefined) runtime.erasures.note(tenant, actor, receipt.status === "done" ? undefined : requestedAt);
  const { status, records, events } = receipt;
  const erased = record !== undefined ? "record" : wholeTenant ? "tenant" : "user";
  await runtime.record(
    { tenant, actor, policyHash: policy.hash },
    { action: "erasure", status, target: erased, records, events },
  );
  return receipt;
}

interface Job extends ForgetOptions {
  store: MemoryStore;
  tenant: string;
  receipt: ErasureReceipt;
}

async function eraseEvents(
  { store, tenant, receipt, dryRun, onProgress }: Job,
  candidates: AsyncIterable<string> | string[],
  owns: (actorId: string) => boolean,
): Promise<void> {
  for (const actorId of (await collect(candidates)).filter(owns)) {
    for (const event of await collect(store.listEvents(tenant, actorId))) {
      if (event.actorId !== actorId) continue;
      if (!dryRun) await store.deleteEvent(tenant, event);
      receipt.events++;
      onProgress?.(receipt);
    }
  }
}

async function eraseRecords(
  { store, tenant, receipt, dryRun, onProgress }: Job,
  footprint: Footprint,
  only?: string,
): Promise<void> {
  // A listing can show a deleted record for minutes.
  const gone = new Set<string>();
  let lastError = "";
  for (let pass = 0; ; pass++) {
    const left = new Map<string, RecordRef>();
    for (const selector of footprint.selectors) {
      for await (const record of store.list(tenant, selector)) {
        const { memoryRecordId: id, namespaces } = record;
        if (!gone.has(id) && id === (only ?? id) && footprint.holds(record))
          left.set(id, { id, namespace: namespaces[0] ?? "" });
      }
    }
    if (dryRun) receipt.records = left.size;
    if (left.size === 0 || dryRun) return;
    if (pass === MAX_PASSES) {
      receipt.problems.push(`Records left: ${left.size}. ${lastError}`.trim());
      return;
    }
    const refs = [...left.values()];
    for (let from = 0; from < refs.length; from += BATCH) {
      const batch = refs.slice(from, from + BATCH);
      for (const [at, outcome] of (await store.deleteRecords(tenant, batch)).entries()) {
        if (outcome.ok) gone.add((batch[at] as RecordRef).id);
        else lastError = outcome.error;
      }
      receipt.records = gone.size;
      onProgress?.(receipt);
    }
  }
}

async function collect<Item>(items: AsyncIterable<Item> | Item[]): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
