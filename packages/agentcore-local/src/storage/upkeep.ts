import type { Context } from "../context.js";
import { LocalStoreError } from "../errors.js";
import { loadMemory } from "./memories.js";
import { deleteRecord } from "./records.js";

const READER_WAIT_MS = 3000;

/** Deletes the records, events and client tokens whose time is up. */
export function expire(context: Context): void {
  const { db } = context;
  const now = context.conditions.now();
  const any = `SELECT 1 WHERE EXISTS (SELECT 1 FROM records WHERE expires <= ?1)
    OR EXISTS (SELECT 1 FROM events WHERE expires <= ?1) OR EXISTS (SELECT 1 FROM tokens WHERE expires <= ?1)`;
  if (!db.one(any, now)) return;
  db.transaction(() => {
    db.run("DELETE FROM events WHERE expires <= ?", now);
    db.run("DELETE FROM tokens WHERE expires <= ?", now);
    const expired = "SELECT seq, memory, doc FROM records WHERE expires <= ?";
    for (const { seq, memory, doc } of db.all<{ seq: number; memory: string; doc: string }>(expired, now)) {
      deleteRecord(context, loadMemory(db, memory), { seq, record: JSON.parse(doc) });
    }
  });
}

export function namespacesNaming(db: Context["db"], memory: string, ids: readonly string[]): string[] {
  const slashed = (text: string): string => `'/' || replace(replace(${text}, '-', '/'), '_', '/') || '/'`;
  const sql = `SELECT DISTINCT namespace FROM records, json_each(?)
    WHERE memory = ? AND instr(${slashed("namespace")}, ${slashed("value")})`;
  return db.all<{ namespace: string }>(sql, JSON.stringify(ids), memory).map(({ namespace }) => namespace);
}

/** Drops all that is left of these actors, and then every byte that was ever deleted. */
export function purge({ db }: Context, memory: string, owns: (actorId: string) => boolean): void {
  try {
    db.transaction(() => {
      // Records too: extraction may have added some since the caller listed them.
      for (const table of ["records", "events", "jobs", "tokens"]) {
        const actors = `SELECT DISTINCT actor FROM ${table} WHERE memory = ? AND actor IS NOT NULL`;
        const owned = db.all<{ actor: string }>(actors, memory).flatMap(({ actor }) => (owns(actor) ? actor : []));
        const rows = `FROM ${table} WHERE memory = ? AND actor IN (SELECT value FROM json_each(?))`;
        const values = [memory, JSON.stringify(owned)];
        if (table === "records") db.run(`DELETE FROM postings WHERE rowid IN (SELECT seq ${rows})`, ...values);
        db.run(`DELETE ${rows}`, ...values);
      }
    });
    scrub(db);
  } catch (cause) {
    const message = `Erased data may remain in the store's files: ${(cause as Error).message}. Run the erasure again.`;
    throw new LocalStoreError("purge_incomplete", message, { cause });
  }
}

/** Rewrites the files without the bytes of what was deleted. */
export function scrub(db: Context["db"]): void {
  // The full-text index only marks a deleted row, until its segments are merged.
  db.transaction(() => db.exec("INSERT INTO postings (postings) VALUES ('optimize')"));
  // The copy that VACUUM makes holds only what stays, and goes to an unlinked file instead of memory.
  db.exec("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = DEFAULT");
  if (!db.checkpoint(READER_WAIT_MS)) throw new Error("another process is still reading it");
}
