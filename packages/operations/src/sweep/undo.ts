import type { NewRecord, RecordUpdate, StoredRecord } from "@memwarden/core";
import { persist, refOf } from "../checks/apply.js";
import { NO_METADATA, ownMetadata, strategyToName } from "../checks/metadata.js";
import type { Site } from "../site.js";
import type { Presence } from "./presence.js";

/** A record in its earliest form, and all that sweeps have done to it since. */
export interface Original {
  record: StoredRecord;
  wasDeleted?: boolean;
  wasGivenMetadata?: boolean;
  movedTo?: string;
  /** On a duplicate, the copy that stayed. */
  keptId?: string;
}

/** Puts a batch of records back, and gives an error for each that it couldn't. */
export async function undo(site: Site, originals: Original[], presence: Presence): Promise<string[]> {
  const { store, tenant } = site;
  // An update also tells whether a record is there: a stopped sweep may not have deleted it, and a listing can lag.
  const missed = await persist(originals, (some, attempt) => {
    const updates = some.map((original) => updateOf(site, original, attempt === 0));
    return store.updateRecords(tenant, updates);
  });
  const lost: NewRecord[] = [];
  for (const original of originals.filter((one) => one.wasDeleted && missed.has(one))) {
    const state = await presence.of(original);
    if (state !== "undeleted") missed.delete(original);
    if (state === "lost") lost.push(anew(site, original.record));
  }
  const refused = await persist(lost, (some) => store.createRecords(tenant, some));
  return [...missed.values(), ...refused.values()];
}

/** A record that was moved is looked for there first, and then where an earlier run has put it back. */
function updateOf(site: Site, { record, movedTo, wasGivenMetadata }: Original, isFirst: boolean): RecordUpdate {
  const { id, namespace } = refOf(record);
  const metadata = ownMetadata(record);
  return {
    id,
    namespace: (isFirst && movedTo) || namespace,
    moveTo: namespace,
    text: record.content.text,
    metadata: wasGivenMetadata && Object.keys(metadata).length === 0 ? NO_METADATA : metadata,
    memoryStrategyId: strategyToName(site, record),
  };
}

function anew(site: Site, record: StoredRecord): NewRecord {
  return {
    namespace: refOf(record).namespace,
    text: record.content.text,
    metadata: ownMetadata(record),
    memoryStrategyId: strategyToName(site, record),
    timestamp: record.createdAt,
  };
}
