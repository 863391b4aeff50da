import type { AuditEvent } from "@memwarden/core";
import type { Site } from "../site.js";
import { type BackupLine, readBackup } from "./backup.js";
import { Presence } from "./presence.js";
import { type ProgressOptions, pause } from "./progress.js";
import { revived, Scratch } from "./scratch.js";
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
  restored: number;
  failed: number;
  problems: string[];
}

// A record that was swept twice goes back to its earliest form.
const SCHEMA = "CREATE TEMP TABLE lines (id TEXT PRIMARY KEY, namespace TEXT, record TEXT, done TEXT)";
const INSERT = `INSERT INTO lines SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?) WHERE true
  ON CONFLICT DO UPDATE SET done = json_patch(done, excluded.done)`;
const SORT = "CREATE TEMP TABLE sorted AS SELECT record, done FROM lines ORDER BY namespace";
const ROWS = "SELECT rowid AS position, * FROM sorted WHERE rowid > ? ORDER BY rowid LIMIT ?";

/** Puts back what sweeps changed. The whole file is checked first, and running it again adds nothing twice. */
export async function restore(site: Site, path: string, options: RestoreOptions): Promise<RestoreReport> {
  const counts = { records: 0, erased: 0, restored: 0, failed: 0 };
  const problems = new Set<string>();
  const erasedAt = await erasures(site, options.history ?? []);
  const scratch = new Scratch(SCHEMA, INSERT);
  try {
    for await (const line of readBackup(site, path)) {
      const { record, actor = "", time } = line;
      if ([actor, ""].some((whom) => (erasedAt.get(whom) ?? "") >= time)) counts.erased++;
      else
        scratch.add(record.memoryRecordId, record.namespaces[0], JSON.stringify(record), JSON.stringify(doneTo(line)));
    }
    scratch.exec(SORT);
    for (const rows of scratch.batches(ROWS)) counts.records += rows.length;
    if (options.dryRun) return { ...counts, problems: [] };

    const presence = new Presence(site);
    await site.audited({ operation: "restore", counts }, async () => {
      for (const rows of scratch.batches<{ record: string; done: string }>(ROWS)) {
        await pause(options, { stage: "changing", done: counts.restored + counts.failed, total: counts.records });
        const originals = rows.map(
          ({ record, done }): Original => ({ ...JSON.parse(done), record: revived(JSON.parse(record)) }),
        );
        const errors = await undo(site, originals, presence);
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

/** What doesn't apply is left undefined, so that merging two lines adds them up. */
function doneTo({ fix, keptId }: BackupLine): Omit<Original, "record"> {
  if (fix.action === "delete") return { wasDeleted: true, keptId };
  return { wasGivenMetadata: Object.keys(fix.metadata ?? {}).length > 0 || undefined, movedTo: fix.moveTo };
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
