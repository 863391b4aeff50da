import type { StoredRecord } from "@memwarden/core";
import { actorFootprint, locate } from "@memwarden/core/internal";
import type { Site } from "../site.js";
import { asReinstated, retiredPath, teaches } from "./identity.js";

export interface PoolRecord {
  record: StoredRecord;
  type: "episode" | "reflection";
  /** The lesson that it is, or those that it may repeat. */
  lessons: string[];
  /** On a retired record, the namespace that it came from. */
  retiredFrom?: string;
}

/** The shared pool's episodes and reflections that can be recalled. */
export async function* activeRecords(site: Site): AsyncGenerator<PoolRecord> {
  for (const selector of actorFootprint(site.memory, site.sharedActor).selectors) {
    for await (const record of site.store.list(site.tenant, selector)) {
      const entry = entryOf(site, record);
      if (entry) yield entry;
    }
  }
}

export async function* retiredRecords(site: Site): AsyncGenerator<PoolRecord> {
  const namespacePath = retiredPath(site);
  for await (const record of site.store.list(site.tenant, { where: { namespacePath } })) {
    if (!record.namespaces[0]?.startsWith(namespacePath)) continue;
    const reinstated = asReinstated(site, record);
    const entry = entryOf(site, reinstated);
    if (entry) yield { ...entry, record, retiredFrom: reinstated.namespaces[0] };
  }
}

export async function retiredLessons(site: Site): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { type, lessons } of retiredRecords(site)) if (type === "reflection") ids.add(lessons[0] as string);
  return ids;
}

function entryOf(site: Site, record: StoredRecord): PoolRecord | undefined {
  const { shelf, variables } = locate(site.memory, record) ?? {};
  if (variables?.actorId !== site.sharedActor || shelf?.kind !== "episodic") return undefined;
  const type = shelf.type === "reflection" ? "reflection" : "episode";
  return { record, type, lessons: teaches(site, record, type) };
}
