import type { StoredRecord } from "@memwarden/core";
import type { Site } from "../site.js";
import { inspect, type Rules } from "./inspect.js";

/** The records of one namespace that say the same thing, by twin key, each group with its newest first. */
export async function twinsIn(site: Site, namespace: string, rules: Rules): Promise<Map<string, StoredRecord[]>> {
  const groups = new Map<string, StoredRecord[]>();
  const seen = new Set<string>();
  for await (const record of site.store.list(site.tenant, { where: { namespace } })) {
    if (record.namespaces[0] !== namespace || seen.has(record.memoryRecordId)) continue;
    seen.add(record.memoryRecordId);
    const { twin } = inspect(site, record, rules);
    if (!twin) continue;
    const group = groups.get(twin) ?? [];
    group.push(record);
    groups.set(twin, group);
  }
  for (const group of groups.values()) group.sort(newestFirst);
  return groups;
}

/** The newest copy is the one to keep, since retention would take an older one sooner. Ties go by id, as in a sweep. */
export function newestFirst(a: StoredRecord, b: StoredRecord): number {
  const byId = Number(b.memoryRecordId > a.memoryRecordId) - Number(b.memoryRecordId < a.memoryRecordId);
  return b.createdAt.getTime() - a.createdAt.getTime() || byId;
}
