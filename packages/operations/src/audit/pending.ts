import type { AuditEvent } from "@memwarden/core";

/** An older request is more likely forgotten than pending, and its user may have come back since. */
const MAX_AGE_MS = 7 * 86_400_000;

/**
 * The `requestedAt` with which a new process can finish an erasure that the log shows as unfinished. Nothing if there
 * is none, or if the log shows a later write. `actor` is absent for a whole tenant.
 */
export async function pendingSince(
  history: AsyncIterable<AuditEvent> | Iterable<AuditEvent>,
  { tenant, actor, memoryId }: { tenant: string; actor?: string; memoryId?: string },
): Promise<string | undefined> {
  let since: string | undefined;
  for await (const event of history) {
    if (event.tenant !== tenant) continue;
    if (event.action === "erasure") {
      const isThisOne = event.target !== "record" && event.actor === actor && event.memoryId === memoryId;
      if (isThisOne) since = event.status === "done" ? undefined : event.requestedAt;
    } else if (isWrite(event) && (actor === undefined || event.actor === actor)) since = undefined;
  }
  return since !== undefined && Date.now() - Date.parse(since) < MAX_AGE_MS ? since : undefined;
}

/** A save that failed may still have arrived. */
function isWrite(event: AuditEvent): boolean {
  return event.action === "operation"
    ? event.operation === "delivery"
    : event.action === "save" && event.status !== "skipped";
}
