import type { StoredRecord } from "@memwarden/core";
import { deletion, type Verdict } from "../checks/inspect.js";
import { revived, Scratch } from "./scratch.js";

export interface Entry {
  record: StoredRecord;
  verdict: Verdict;
  /** On a duplicate, the id of the copy that stays. */
  keptId?: string;
}

// A listing can show a record twice, which must not make it its own duplicate.
const SCHEMA = `CREATE TEMP TABLE seen (
  position INTEGER PRIMARY KEY, id TEXT UNIQUE, twin TEXT, created INTEGER, flagged INTEGER, doc TEXT)`;
const INSERT = `INSERT OR IGNORE INTO seen (id, twin, created, flagged, doc)
  SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?)`;
const FINDINGS = `SELECT * FROM (
  SELECT position, id, flagged, doc, (SELECT id FROM seen WHERE twin = this.twin ORDER BY created DESC, id DESC LIMIT 1) AS kept
  FROM seen AS this) WHERE position > ? AND (flagged OR kept <> id) ORDER BY position LIMIT ?`;

/** What a sweep has seen. Duplicates are known only at the end, since a listing comes in no promised order. */
export class Ledger {
  readonly #scratch = new Scratch(SCHEMA, INSERT);

  add(record: StoredRecord, { twin, ...verdict }: Verdict): void {
    const flagged = verdict.found.length > 0;
    if (!flagged && !twin) return;
    const { memoryRecordId, createdAt } = record;
    this.#scratch.add(memoryRecordId, twin, createdAt.getTime(), flagged, JSON.stringify({ record, verdict }));
  }

  /** Every record with a finding, a batch at a time. Each call gives the same. */
  *findings(): Generator<Entry[]> {
    this.#scratch.exec("CREATE INDEX IF NOT EXISTS twins ON seen (twin, created, id)");
    for (const rows of this.#scratch.batches<{ id: string; doc: string; kept: string | null }>(FINDINGS)) {
      yield rows.map(({ id, doc, kept }): Entry => {
        const { record, verdict }: Entry = JSON.parse(doc);
        if (kept === null || kept === id) return { record: revived(record), verdict };
        return { record: revived(record), verdict: deletion("duplicate"), keptId: kept };
      });
    }
  }

  close(): void {
    this.#scratch.close();
  }
}
