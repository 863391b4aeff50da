import type { AuditEvent, NewRecord, RecordUpdate, StoredRecord } from "@memwarden/core";
import { persist, refOf } from "../checks/apply.js";
import { ownMetadata, strategyToName } from "../checks/metadata.js";
import type { Site } from "../site.js";
import { type BackupLine, readBackup } from "./backup.js";
import { Presence } from "./presence.js";
import { revived, Scratch } from "./scratch.js";
import { pause, type SweepOptions } from "./sweep.js";

export interface RestoreOptions extends Pick<SweepOptions, "onProgress" | "signal"> {
  /** The audit log's events. A user who was erased after the backup is not brought back. */
  history?: AsyncIterable<AuditEvent> | Iterable<AuditEvent>;
  /** Counts, and changes nothing. */
  dryRun?: boolean;
}

export interface RestoreReport {
  /** The records to put back. */
  records: number;
  /** Further records, which are left out because their user was erased since. */
  erased: number;
  restored: number;
  failed: number;
  problems: string[];
}

// A record that was swept twice goes back to its earliest form.
const SCHEMA = "CREATE TEMP TABLE lines (id TEXT PRIMARY KEY, namespace TEXT, deleted INTEGER, kept TEXT, doc TEXT)";
const INSERT = `INSERT INTO lines SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?) WHERE true
  ON CONFLICT DO UPDATE SET deleted = deleted OR excluded.deleted, kept = coalesce(kept, excluded.kept)`;
const SORT = "CREATE TEMP TABLE sorted AS SELECT deleted, kept, doc FROM lines ORDER BY namespace";
const ROWS = "SELECT rowid AS position, * FROM sorted WHERE rowid > ? ORDER BY rowid LIMIT ?";
/** Metadata can't be set to nothing. A strategy's schema drops this key, which comes to the same. */
const NO_METADATA = { restored_by: { stringValue: "memwarden" } };

interface Row {
  deleted: number;
  kept: string | null;
  doc: string;
}

/** Puts back what sweeps changed. The whole file is checked first, and running it again adds nothing twice. */
export async function restore(site: Site, path: string, options: RestoreOptions): Promise<RestoreReport> {
  const counts = { records: 0, erased: 0, restored: 0, failed: 0 };
  const problems = new Set<string>();
  const erasedAt = await erasures(site, options.history ?? []);
  const scratch = new Scratch(SCHEMA, INSERT);
  try {
    for await (const line of readBackup(site, path)) {
      const { record, fix, keptId, actor = "", time } = line;
      if ([actor, ""].some((whom) => (erasedAt.get(whom) ?? "") >= time)) counts.erased++;
      else
        scratch.add(
          record.memoryRecordId,
          refOf(record).namespace,
          fix.action === "delete",
          keptId,
          JSON.stringify(line),
        );
    }
    scratch.exec(SORT);
    for (const rows of scratch.batches<Row>(ROWS)) counts.records += rows.length;
    if (options.dryRun) return { ...counts, problems: [] };

    const presence = new Presence(site);
    await site.audited({ operation: "restore", counts }, async () => {
      for (const rows of scratch.batches<Row>(ROWS)) {
        await pause(options, { stage: "changing", done: counts.restored + counts.failed, total: counts.records });
        const errors = await restoreBatch(site, rows, presence);
        counts.restored += rows.length - errors.length;
        counts.failed += errors.length;
        for (const error of errors) problems.add(error);
      }
    });
    return { ...counts, problems: [...problems] };
  } finally {
    scratch.close();
  }
}

/** When each actor was last erased. The empty id stands for the whole tenant. */
async function erasures(
  { tenant, memory }: Site,
  history: NonNullable<RestoreOptions["history"]>,
): Promise<Map<string, string>> {
  const times = new Map<string, string>();
  for await (const event of history) {
    if (event.action !== "erasure" || event.tenant !== tenant || event.target === "record") continue;
    const { actor = "", time, memoryId = memory.id } = event;
    if (memoryId === memory.id && time > (times.get(actor) ?? "")) times.set(actor, time);
  }
  return times;
}

async function restoreBatch(site: Site, rows: Row[], presence: Presence): Promise<string[]> {
  const { store, tenant } = site;
  const lines = rows.map(({ doc, deleted, kept }) => {
    const line: BackupLine = JSON.parse(doc);
    return { ...line, record: revived(line.record), deleted: deleted === 1, keptId: kept ?? undefined };
  });
  // An update also tells whether a record is there: a stopped sweep may not have deleted it, and a listing can lag.
  const missed = await persist(lines, (some, attempt) => {
    const updates = some.map((line) => undoing(site, line, attempt === 0));
    return store.updateRecords(tenant, updates);
  });
  const lost: StoredRecord[] = [];
  for (const line of lines.filter((one) => one.deleted && missed.has(one))) {
    const state = await presence.of(line);
    if (state !== "undeleted") missed.delete(line);
    if (state === "lost") lost.push(line.record);
  }
  const refused = await persist(lost, (some) =>
    store.createRecords(
      tenant,
      some.map((record) => anew(site, record)),
    ),
  );
  return [...missed.values(), ...refused.values()];
}

/** A record that the sweep moved is looked for there first, and then where an earlier run has put it back. */
function undoing(site: Site, { record, fix }: BackupLine, isFirst: boolean): RecordUpdate {
  const { id, namespace } = refOf(record);
  const metadata = ownMetadata(record);
  const gained =
    fix.action === "update" && Object.keys(metadata).length === 0 && Object.keys(fix.metadata ?? {}).length > 0;
  return {
    id,
    namespace: (isFirst && fix.action === "update" && fix.moveTo) || namespace,
    moveTo: namespace,
    text: record.content.text,
    metadata: gained ? NO_METADATA : metadata,
    memoryStrategyId: strategyToName(site, record),
  };
}

function anew(site: Site, record: StoredRecord): NewRecord {
  const { content, createdAt: timestamp } = record;
  const memoryStrategyId = strategyToName(site, record);
  return {
    namespace: refOf(record).namespace,
    text: content.text,
    metadata: ownMetadata(record),
    memoryStrategyId,
    timestamp,
  };
}
