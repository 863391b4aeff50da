import { within } from "@memwarden/gates/schema";
import { deleteRecords, type OwnRecord, ownRecords } from "./own-records.js";
import { isAskedFor, type Retraction } from "./plan/retraction.js";
import type { Runtime } from "./runtime.js";
import type { Bound } from "./session/context.js";

/** What the user has said since a request is on the record again, whichever process saved it. */
export function saidBefore(madeAt: Date, held: OwnRecord[]): OwnRecord[] {
  return held.filter(({ stored }) => (stored.saidAt ?? stored.createdAt) < madeAt);
}

/** Holds a request to forget against the records that appear after it, of what was said before it. */
export function forgetLateRecords(
  runtime: Runtime,
  { caller, subject }: Bound,
  retraction: Retraction,
  madeAt: Date,
): void {
  const owner = { tenant: caller.identity.tenant, actorId: caller.actorId };
  const names = isAskedFor(retraction);

  async function deleteLate(signal: AbortSignal): Promise<string[]> {
    const held = await ownRecords(runtime, runtime.planner(owner.tenant), caller, { signal });
    const late = saidBefore(madeAt, held)
      .filter(names)
      .map(({ stored }) => stored);
    if (late.length === 0) return [];
    await deleteRecords(runtime, late, signal);
    const recordIds = late.map(({ id }) => id);
    const details = { records: late.length, events: 0, recordIds, requestedAt: madeAt.toISOString() };
    await runtime.record(subject, { action: "erasure", target: "record", status: "done", ...details });
    return recordIds;
  }

  runtime.standingRequests.add({
    user: `${owner.tenant}/${owner.actorId}`,
    names,
    carryOut: () => within({ ms: runtime.recallTimeoutMs, late: () => new Error("The look-up was late.") }, deleteLate),
    isQueued: () => runtime.delivery.holds(owner, madeAt),
    lagMs: runtime.options.store.extractionLagMs ?? 0,
  });
}
