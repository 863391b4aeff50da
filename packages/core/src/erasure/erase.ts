import type { MemoryStore, RecordRef, StoredEvent } from "../store.js";
import type { Holdings } from "./holdings.js";

export interface Erasure {
  store: MemoryStore;
  tenant: string;
  holdings: Holdings;
  dryRun?: boolean;
  /** Counted into as the work goes, so that it is right when a request fails halfway. */
  tally: { records: number; events: number; problems: string[] };
  /** Told when each thing that was found was written. */
  onWritten(time: Date): void;
  onProgress(): void;
}

const BATCH = 100;
/** A delete can fail inside a successful reply, and extraction can add records meanwhile. */
const MAX_PASSES = 4;

export async function eraseEvents(erasure: Erasure): Promise<void> {
  const { store, tenant, holdings, tally } = erasure;
  // All are listed first, because deleting can shift the pages of a listing.
  const found: StoredEvent[] = [];
  for await (const event of holdings.events()) found.push({ ...event, messages: [], metadata: {} });
  for (const event of found) {
    erasure.onWritten(event.timestamp);
    if (!erasure.dryRun) await store.deleteEvent(tenant, event);
    tally.events++;
    erasure.onProgress();
  }
}

/** Lists and deletes until a listing is empty. With `only`, just the record of that id. */
export async function eraseRecords(erasure: Erasure, only?: string): Promise<void> {
  const { store, tenant, holdings, tally } = erasure;
  // A listing can show a deleted record for minutes.
  const gone = new Set<string>();
  let lastError = "";
  for (let pass = 0; ; pass++) {
    const left = new Map<string, RecordRef>();
    for await (const { memoryRecordId: id, namespaces, createdAt } of holdings.records()) {
      if (gone.has(id) || id !== (only ?? id)) continue;
      left.set(id, { id, namespace: namespaces[0] ?? "" });
      // Its write can be as much older than the record as extraction lags.
      erasure.onWritten(new Date(createdAt.getTime() - store.extractionLagMs));
      if (only) break;
    }
    if (erasure.dryRun) tally.records = left.size;
    if (left.size === 0 || erasure.dryRun) return;
    if (pass === MAX_PASSES) {
      tally.problems.push(`Records left: ${left.size}. ${lastError}`.trim());
      return;
    }
    const refs = [...left.values()];
    for (let from = 0; from < refs.length; from += BATCH) {
      const batch = refs.slice(from, from + BATCH);
      for (const [at, outcome] of (await store.deleteRecords(tenant, batch)).entries()) {
        if (outcome.ok) gone.add((batch[at] as RecordRef).id);
        else lastError = outcome.error;
      }
      tally.records = gone.size;
      erasure.onProgress();
    }
    if (only && gone.has(only)) return;
  }
}
