import { randomUUID } from "node:crypto";
import type { Context } from "../context.js";
import { CREATED_AT, DAY_MS, type Memory, type MemoryRecord, RECORD_TYPE, UPDATED_AT } from "../model.js";
import { announce } from "../stream.js";
import { termsOfRecord } from "../text/terms.js";
import type { Database } from "./database.js";
import { facetsOfRecord } from "./selection.js";

/** A record with what consolidation keeps beside it. */
export interface Row {
  seq: number;
  record: MemoryRecord;
  /** Whose write it was extracted from. */
  actor?: string;
  /** Equal for records that say the same thing, in the same place, under the same strict values. */
  fingerprint?: string;
  /** For a reflection: how many episodes back it, and each of its hints. */
  support?: Support;
  /** The time to live, which an update restarts. */
  expiryDays?: number;
}

export interface Support {
  episodes: number;
  hints: { text: string; episodes: number; unresolved: boolean }[];
}

type Draft = Omit<MemoryRecord, "memoryRecordId" | "createdAt" | "expiresAt">;

function expiryAfter({ conditions }: Context, days: number | undefined): number | undefined {
  return days === undefined ? undefined : (conditions.now() + days * DAY_MS) / 1000;
}

export function createRecord(
  context: Context,
  memory: Memory,
  draft: Draft,
  kept: Omit<Row, "seq" | "record">,
): MemoryRecord {
  const now = context.conditions.seconds();
  const record: MemoryRecord = {
    ...draft,
    memoryRecordId: `mem-${randomUUID()}`,
    createdAt: now,
    expiresAt: expiryAfter(context, kept.expiryDays),
    metadata: {
      [RECORD_TYPE]: { stringValue: "BASE" },
      ...draft.metadata,
      [CREATED_AT]: { dateTimeValue: now },
      [UPDATED_AT]: { dateTimeValue: now },
    },
  };
  put(context.db, memory.id, { record, ...kept });
  announce(context, memory, "MemoryRecordCreated", record);
  return record;
}

/** Keeps the record's id and its place in lists, and restarts its time to live. */
export function rewriteRecord(context: Context, memory: Memory, row: Row): void {
  row.record.metadata[UPDATED_AT] = { dateTimeValue: context.conditions.seconds() };
  row.record.expiresAt = expiryAfter(context, row.expiryDays);
  put(context.db, memory.id, row);
}

export function deleteRecord(context: Context, memory: Memory, { seq, record }: Row): void {
  context.db.run("DELETE FROM records WHERE seq = ?", seq);
  context.db.run("DELETE FROM postings WHERE rowid = ?", seq);
  announce(context, memory, "MemoryRecordDeleted", record);
}

export function findRecord(db: Database, memory: string, by: "id" | "fingerprint", value: string): Row | undefined {
  // The plus keeps SQLite from choosing the index on `memory`.
  const sql = `SELECT json_object('seq', seq, 'record', json(doc), 'actor', actor, 'fingerprint', fingerprint,
    'support', json(support), 'expiryDays', expiry_days) AS doc FROM records WHERE ${by} = ? AND +memory = ? LIMIT 1`;
  const [row] = db.docs<Row>(sql, value, memory);
  return row && { ...row, expiryDays: row.expiryDays ?? undefined };
}

function put(db: Database, memory: string, row: Omit<Row, "seq"> & { seq?: number }): void {
  const { record } = row;
  const terms = termsOfRecord(record.content.text).join(" ");
  const { lastInsertRowid } = db.run(
    `INSERT OR REPLACE INTO records
       (seq, id, memory, namespace, strategy, fingerprint, expires, terms, doc, support, expiry_days, actor)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[row.seq ?? null, record.memoryRecordId, memory, record.namespaces[0] ?? "", record.memoryStrategyId ?? null],
    ...[row.fingerprint ?? null, record.expiresAt === undefined ? null : record.expiresAt * 1000, ` ${terms} `],
    ...[
      JSON.stringify(record),
      row.support ? JSON.stringify(row.support) : null,
      row.expiryDays ?? null,
      row.actor ?? null,
    ],
  );
  if (row.seq !== undefined) db.run("DELETE FROM postings WHERE rowid = ?", row.seq);
  const seq = Number(lastInsertRowid);
  const tokens = `${terms} ${facetsOfRecord(memory, seq, record).join(" ")}`;
  db.run("INSERT INTO postings (rowid, tokens) VALUES (CAST(? AS INTEGER), ?)", seq, tokens);
}
