import { recordText, type StoredRecord } from "@memwarden/core";
import { locate, type MemoryType, type Reach, userHoldings } from "@memwarden/core/internal";
import { ownMetadata } from "./checks/metadata.js";
import type { Site } from "./site.js";

/** The last line is always `end`, so a file without one was cut short. */
export type ExportLine =
  | { kind: "start"; version: 1; time: string; tenant: string; user: string; actor: string; memoryId?: string }
  | ExportedRecord
  | { kind: "event"; id: string; session: string; time: string; messages: object[]; labels: Record<string, string> }
  | { kind: "end"; status: "done" | "incomplete"; records: number; events: number; problems: string[] };

export interface ExportedRecord {
  kind: "record";
  id: string;
  /** Absent if no strategy's template fits the namespace. */
  type?: MemoryType;
  strategy?: string;
  namespace: string;
  time: string;
  text: string;
  /** The stored text, where that is JSON or XML and holds more than `text`. */
  raw?: string;
  labels: Record<string, unknown>;
}

/** All that an erasure would delete, unmasked and whatever its labels. */
export async function* exportUser(site: Site, user: string, reach: Reach): AsyncGenerator<ExportLine> {
  const { tenant, store, planner, memory } = site;
  const actor = planner.namespaces.actorId({ tenant, user });
  const holdings = userHoldings(store, planner, memory, { ...reach, user });
  const counts = { records: 0, events: 0 };
  const seen = new Set<string>();
  let isWhole = false;
  try {
    yield { kind: "start", version: 1, time: new Date().toISOString(), tenant, user, actor, memoryId: memory.id };
    for await (const record of holdings.records()) {
      if (seen.has(record.memoryRecordId)) continue;
      counts.records = seen.add(record.memoryRecordId).size;
      yield lineOf(site, record);
    }
    for await (const { id, sessionId: session, timestamp, messages, metadata: labels } of holdings.events()) {
      counts.events++;
      yield { kind: "event", id, session, time: timestamp.toISOString(), messages, labels };
    }
    const problems = holdings.problems();
    isWhole = problems.length === 0;
    yield { kind: "end", status: isWhole ? "done" : "incomplete", ...counts, problems };
  } finally {
    await site.audit({ operation: "export", actor, counts }, isWhole);
  }
}

function lineOf({ memory }: Site, record: StoredRecord): ExportedRecord {
  const shelf = locate(memory, record)?.shelf;
  const raw = record.content.text;
  const text = shelf ? recordText(raw, shelf.type) : raw;
  const labels = Object.entries(ownMetadata(record)).map(([key, value]) => [key, Object.values(value)[0]]);
  return {
    kind: "record",
    id: record.memoryRecordId,
    type: shelf?.type,
    strategy: shelf?.strategyName,
    namespace: record.namespaces[0] ?? "",
    time: record.createdAt.toISOString(),
    text,
    ...(raw !== text && { raw }),
    labels: Object.fromEntries(labels),
  };
}
