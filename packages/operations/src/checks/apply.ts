import type { BatchResult, RecordRef, RecordUpdate, StoredRecord } from "@memwarden/core";
import type { Site } from "../site.js";
import type { Fix } from "./inspect.js";
import { ownMetadata, strategyToName } from "./metadata.js";

export interface Change {
  record: StoredRecord;
  fix: Fix;
}

/** How often an item is sent when it fails inside a successful reply. */
const ATTEMPTS = 3;

/** Makes the changes. Gives, for each in order, why it failed or nothing. */
export async function applyChanges(site: Site, changes: readonly Change[]): Promise<(string | undefined)[]> {
  const { store, tenant } = site;
  const updates = changes.filter(({ fix }) => fix.action === "update");
  const deletions = changes.filter(({ fix }) => fix.action === "delete");
  const errors = new Map([
    ...(await persist(updates, (some) =>
      store.updateRecords(
        tenant,
        some.map((change) => updateOf(site, change)),
      ),
    )),
    ...(await persist(deletions, (some) =>
      store.deleteRecords(
        tenant,
        some.map(({ record }) => refOf(record)),
      ),
    )),
  ]);
  return changes.map((change) => errors.get(change));
}

/** Sends the items, then those that failed again. Gives the errors that are left. */
export async function persist<Item>(
  items: readonly Item[],
  send: (items: Item[], attempt: number) => Promise<BatchResult>,
): Promise<Map<Item, string>> {
  let errors = new Map(items.map((item) => [item, ""]));
  for (let attempt = 0; attempt < ATTEMPTS && errors.size > 0; attempt++) {
    const sent = [...errors.keys()];
    const outcomes = await send(sent, attempt);
    errors = new Map();
    for (const [at, item] of sent.entries()) {
      const outcome = outcomes[at] ?? { ok: false, error: "The store gave no answer for the record." };
      if (!outcome.ok) errors.set(item, outcome.error);
    }
  }
  return errors;
}

export function refOf({ memoryRecordId, namespaces }: StoredRecord): RecordRef {
  return { id: memoryRecordId, namespace: namespaces[0] ?? "" };
}

/** The whole map of metadata goes with every update, because the service may replace it and not merge. */
function updateOf(site: Site, { record, fix }: Change): RecordUpdate {
  const { text, moveTo, metadata = ownMetadata(record) } = fix as Extract<Fix, { action: "update" }>;
  return { ...refOf(record), text, moveTo, metadata, memoryStrategyId: strategyToName(site, { ...record, metadata }) };
}
