import { type Erasure, eraseEvents, eraseRecords } from "./erasure/erase.js";
import { type Reach, tenantHoldings, userHoldings } from "./erasure/holdings.js";
import { MemoryError, messageOf } from "./errors.js";
import type { Runtime } from "./runtime.js";

/** A whole tenant must be asked for by name, so that a user id that happens to be missing erases nothing. */
export type ForgetTarget = { tenant: string } & ({ user: string; record?: string } | { everyUser: true });

export interface ForgetOptions extends Reach {
  /** The `requestedAt` of the last receipt, when this is a second run. One process remembers it by itself. */
  requestedAt?: string;
  /** Counts the records and events that would be deleted, and deletes nothing. */
  dryRun?: boolean;
  onProgress?(receipt: Readonly<ErasureReceipt>): void;
}

export interface ErasureReceipt {
  /** `pending`: all that could be found is gone, but extraction may still add records. Run again at `runAgainAt`. */
  status: "done" | "pending" | "incomplete";
  records: number;
  events: number;
  queued: number;
  /** When the wait for extraction began. It begins again if a run finds that more was written since. */
  requestedAt: string;
  runAgainAt?: string;
  /** The Memory that was searched, if it could be looked up. */
  memoryId?: string;
  problems: string[];
}

/** Whom an erasure is about. For a whole tenant there is no user and no actor. */
interface Subject {
  tenant: string;
  user?: string;
  actor?: string;
  record?: string;
  owns(actorId: string): boolean;
}

/** A run that can only end `pending` leaves the rest of a large Memory to the last one, so it is listed whole once. */
const MAX_LISTED_WHILE_PENDING = 3000;

export async function forget(runtime: Runtime, target: ForgetTarget, options: ForgetOptions): Promise<ErasureReceipt> {
  const subject = subjectOf(runtime, target);
  const { tenant, actor, record, owns } = subject;
  const earlier = runtime.erasures.since(tenant, actor, options.requestedAt);
  const receipt: ErasureReceipt = { status: "done", records: 0, events: 0, queued: 0, requestedAt: "", problems: [] };

  if (record === undefined && !options.dryRun) {
    // The queue is emptied even when the store is down.
    await noting(receipt, async () => {
      await runtime.inFlight.cancel(tenant, owns);
      receipt.queued = await runtime.delivery.drop(tenant, owns);
    });
  }
  // Taken once nothing more can be sent and before the listing, so a record that appears meanwhile is waited for.
  const startedAt = new Date();
  const wasStillSending = receipt.queued > 0 || receipt.problems.length > 0;
  let requestedAt = earlier && !wasStillSending ? earlier : startedAt;
  receipt.requestedAt = requestedAt.toISOString();

  const settlesAt = (): Date => new Date(requestedAt.getTime() + runtime.options.store.extractionLagMs);
  const isPending = (): boolean => record === undefined && startedAt < settlesAt();
  const maxListed = isPending() && !options.dryRun ? MAX_LISTED_WHILE_PENDING : undefined;
  await noting(receipt, () =>
    erase(runtime, subject, { ...options, maxListed }, receipt, (written) => {
      if (written > requestedAt) requestedAt = startedAt;
    }),
  );

  receipt.requestedAt = requestedAt.toISOString();
  if (receipt.problems.length > 0) receipt.status = "incomplete";
  else if (isPending()) {
    receipt.status = "pending";
    receipt.runAgainAt = settlesAt().toISOString();
  }
  if (options.dryRun) return receipt;

  const { status, records, events, memoryId } = receipt;
  if (record === undefined) runtime.erasures.note(tenant, actor, status === "done" ? undefined : requestedAt);
  const erased = record !== undefined ? "record" : actor === undefined ? "tenant" : "user";
  await runtime.record(
    { tenant, actor, policyHash: runtime.policies.get(tenant)?.hash },
    { action: "erasure", status, target: erased, records, events, requestedAt: receipt.requestedAt, memoryId },
  );
  return receipt;
}

function subjectOf(runtime: Runtime, target: ForgetTarget): Subject {
  const { tenant } = target;
  const { namespaces } = runtime.planner(tenant);
  const wholeTenant = "everyUser" in target && target.everyUser === true && !("user" in target);
  const { user, record } = target as { user: string; record?: string };
  const actor = wholeTenant ? undefined : namespaces.actorId({ tenant, user });
  if ("record" in target && (wholeTenant || typeof record !== "string" || record === "")) {
    throw new MemoryError("invalid_options", "`record` must be a record's id, given with its `user`.");
  }
  const prefix = namespaces.actorPrefix(tenant);
  if (wholeTenant) return { tenant, owns: (actorId) => actorId.startsWith(prefix) };
  return { tenant, user, actor, record, owns: (actorId) => actorId === actor };
}

async function erase(
  runtime: Runtime,
  { tenant, user, record, owns }: Subject,
  options: ForgetOptions & { maxListed?: number },
  receipt: ErasureReceipt,
  onWritten: Erasure["onWritten"],
): Promise<void> {
  const { dryRun } = options;
  const store = await runtime.openStore();
  const planner = runtime.planner(tenant);
  const memory = await store.describe(tenant, { maxAgeMs: 0 });
  receipt.memoryId = memory.id;
  const holdings =
    user === undefined
      ? tenantHoldings(store, planner, memory)
      : userHoldings(store, planner, memory, { ...options, user });
  const onProgress = (): void => options.onProgress?.(receipt);
  const erasure: Erasure = { store, tenant, holdings, dryRun, tally: receipt, onWritten, onProgress };

  // One step that fails doesn't keep the others from erasing what they can.
  if (record === undefined) await noting(receipt, () => eraseEvents(erasure));
  await noting(receipt, () => eraseRecords(erasure, record));
  if (record === undefined) receipt.problems.push(...holdings.problems());
  else if (receipt.records === 0 && receipt.problems.length === 0) {
    receipt.problems.push("This user has no record with that id.");
  }
  if (!dryRun) await store.purge?.(tenant, record === undefined ? owns : () => false);
}

async function noting({ problems }: ErasureReceipt, step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (!problems.includes(messageOf(error))) problems.push(messageOf(error));
  }
}
