import type { AuditEvent } from "@memwarden/core";
import { stateOf } from "../checks/metadata.js";
import type { Site } from "../site.js";
import { type BackupLine, readBackup } from "./backup.js";
import { Presence } from "./presence.js";
import { type ProgressOptions, pause } from "./progress.js";
import { BATCH, revived, Scratch } from "./scratch.js";
import { type Original, undo } from "./undo.js";

type History = AsyncIterable<AuditEvent> | Iterable<AuditEvent>;

export interface RestoreOptions extends ProgressOptions {
  /** The audit log's events. A user who was erased after the backup is not brought back. */
  history?: History;
  /** Counts, and changes nothing. */
  dryRun?: boolean;
}

export interface RestoreReport {
  /** The records to put back. */
  records: number;
  /** Lines of the backup that are left out, because their user was erased since. */
  erased: number;
  /** Records that are left as they are, because something else has changed their text or labels since. */
  changedSince: number;
  /** Lines that are cut short or spoilt. */
  damagedLines: number;
  restored: number;
  failed: number;
  problems: string[];
}

/** What sweeps did to a record, every state that they saw or left it in, and its state now. */
type Trail = Omit<Original, "record"> & { states: Record<string, true>; now?: string };
type Row = { record: string; done: string };

// A record that was swept twice goes back to its earliest form.
const SCHEMA = "CREATE TEMP TABLE lines (id TEXT PRIMARY KEY, namespace TEXT, record TEXT, done TEXT)";
const INSERT = `INSERT INTO lines SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?) WHERE true
  ON CONFLICT DO UPDATE SET done = json_patch(done, excluded.done)`;
// A row with no record only tells, as `now`, the state that a listing showed.
const SORT = `CREATE TEMP TABLE sorted AS SELECT record, done FROM lines WHERE record IS NOT NULL ORDER BY namespace`;
const ROWS = "SELECT rowid AS position, * FROM sorted WHERE rowid > ? ORDER BY rowid LIMIT ?";

/** Puts back what sweeps changed. The whole file is checked first, and running it again adds nothing twice. */
export async function restore(site: Site, path: string, options: RestoreOptions): Promise<RestoreReport> {
  const counts = { records: 0, erased: 0, changedSince: 0, damagedLines: 0, restored: 0, failed: 0 };
  const problems = new Set<string>();
  const erasedAt = await erasures(site, options.history ?? []);
  const scratch = new Scratch(SCHEMA, INSERT);
  try {
    for await (const line of readBackup(site, path, () => counts.damagedLines++)) {
      const { record, actor = "", time } = line;
      // A record that no template gives an owner can still name one.
      const owners = actor ? [actor] : (record.namespaces[0]?.split("/") ?? []);
      if ([...owners, ""].some((whom) => (erasedAt.get(whom) ?? "") >= time)) counts.erased++;
      else
        scratch.add(record.memoryRecordId, record.namespaces[0], JSON.stringify(record), JSON.stringify(doneTo(line)));
    }
    await notePresentStates(site, scratch, options);
    scratch.exec(SORT);
    for (const rows of scratch.batches<Row>(ROWS)) {
      const { length } = unchanged(rows);
      counts.records += length;
      counts.changedSince += rows.length - length;
    }
    if (options.dryRun) return { ...counts, problems: [] };

    const presence = new Presence(site);
    await site.audited({ operation: "restore", counts }, async () => {
      for (const rows of scratch.batches<Row>(ROWS)) {
        await pause(options, { stage: "changing", done: counts.restored + counts.failed, total: counts.records });
        const originals = unchanged(rows);
        const errors = await undo(site, originals, presence);
        counts.restored += originals.length - errors.length;
        counts.failed += errors.length;
        for (const error of errors) problems.add(error);
      }
    });
    return { ...counts, problems: [...problems] };
  } finally {
    scratch.close();
  }
}

/** What doesn't apply is left undefined, so that merging two lines adds them up. */
function doneTo({ record, fix, keptId }: BackupLine): Trail {
  const states: Trail["states"] = { [stateOf(record)]: true };
  if (fix.action === "delete") return { states, wasDeleted: true, keptId };
  const { text = record.content.text, metadata = record.metadata, moveTo } = fix;
  states[stateOf({ content: { text }, metadata })] = true;
  return { states, wasGivenMetadata: Object.keys(fix.metadata ?? {}).length > 0 || undefined, movedTo: moveTo };
}

async function notePresentStates({ store, tenant }: Site, scratch: Scratch, options: ProgressOptions): Promise<void> {
  let done = 0;
  for await (const record of store.list(tenant, { where: { namespacePath: "/" } })) {
    scratch.add(record.memoryRecordId, null, null, JSON.stringify({ now: stateOf(record) }));
    if (++done % BATCH === 0) await pause(options, { stage: "reading", done });
  }
}

/** Undoing a sweep must not also undo a fact that was learnt, or a label that was tightened, after it. */
function unchanged(rows: Row[]): Original[] {
  return rows.flatMap(({ record, done }): Original | [] => {
    const { states, now, ...trail }: Trail = JSON.parse(done);
    return now === undefined || states[now] ? { ...trail, record: revived(JSON.parse(record)) } : [];
  });
}

/** When each actor was last erased. The empty id stands for the whole tenant. */
async function erasures({ tenant, memory }: Site, history: History): Promise<Map<string, string>> {
  const times = new Map<string, string>();
  for await (const event of history) {
    if (event.action !== "erasure" || event.tenant !== tenant || event.target === "record") continue;
    const { actor = "", time, memoryId = memory.id } = event;
    if (memoryId === memory.id && time > (times.get(actor) ?? "")) times.set(actor, time);
  }
  return times;
}
