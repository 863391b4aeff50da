import type Sqlite from "libsql";
import { BUSY_TIMEOUT_MS, openStore } from "./open.js";

export type SqlValue = string | number | null;

/** One connection, with its statements prepared once. */
export class Database {
  #sqlite: Sqlite.Database;
  #statements = new Map<string, Sqlite.Statement>();
  #afterCommit: (() => void)[] | undefined;

  constructor(path: string) {
    this.#sqlite = openStore(path);
  }

  get open(): boolean {
    return this.#sqlite.open;
  }

  run(sql: string, ...values: SqlValue[]): { changes: number; lastInsertRowid: number | bigint } {
    return this.#prepared(sql).run(values);
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#prepared(sql).all(values) as Row[];
  }

  /** For a query that gives one row at most. */
  one<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** The parsed `doc` of each row. */
  docs<Doc>(sql: string, ...values: SqlValue[]): Doc[] {
    return this.all<{ doc: string }>(sql, ...values).map((row) => JSON.parse(row.doc));
  }

  exec(sql: string): void {
    this.#sqlite.exec(sql);
  }

  /** Takes the write lock first, so that two processes can't both read and then both write. Calls may nest. */
  transaction<Result>(work: () => Result): Result {
    if (this.#afterCommit) return work();
    this.exec("BEGIN IMMEDIATE");
    const callbacks: (() => void)[] = [];
    this.#afterCommit = callbacks;
    let result: Result;
    try {
      result = work();
      this.exec("COMMIT");
    } catch (error) {
      if (this.#sqlite.inTransaction) this.exec("ROLLBACK");
      throw error;
    } finally {
      this.#afterCommit = undefined;
    }
    for (const callback of callbacks) callback();
    return result;
  }

  afterCommit(callback: () => void): void {
    if (this.#afterCommit) this.#afterCommit.push(callback);
    else callback();
  }

  /** Moves the log into the main file and empties it. False if another connection was in the way. */
  checkpoint(waitMs: number): boolean {
    this.exec(`PRAGMA busy_timeout = ${waitMs}`);
    try {
      return this.one<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy === 0;
    } finally {
      this.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  close(): void {
    if (!this.open) return;
    // libsql really closes only once its statements are collected, so the file is made whole here.
    this.checkpoint(0);
    this.#statements.clear();
    this.#sqlite.close();
  }

  #prepared(sql: string): Sqlite.Statement {
    if (!this.open) throw new Error("the store is closed");
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
