import { appendFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "libsql";
import { OutboxError } from "./errors.js";

/** "MWOB". */
const APPLICATION_ID = 0x4d574f42;
const FORMAT_VERSION = 1;
const BUSY_TIMEOUT_MS = 5000;
const SMALLEST_DATABASE = 512;

// `due_at` is when a write may next be taken: after its backoff, or when its holder's lease ends.
// `delivered` lets a turn that is saved again be ignored. It keeps no link from a shared write to its user.
const SCHEMA = `
  CREATE TABLE writes (
    position INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    tenant TEXT NOT NULL,
    owner TEXT NOT NULL,
    pool TEXT NOT NULL,
    added_at INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    holder TEXT,
    operation TEXT,
    attempts INTEGER NOT NULL DEFAULT 0,
    code TEXT,
    permanent INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL CHECK (json_valid(body))
  );
  CREATE INDEX writes_by_due ON writes (due_at);
  CREATE TABLE delivered (token TEXT PRIMARY KEY, tenant TEXT NOT NULL, owner TEXT, at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX delivered_by_time ON delivered (at);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};`;

type Value = string | number | null;

export class OutboxFile {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  /** A file that is not an outbox of this format is refused before anything is written to it. */
  constructor(path: string) {
    // An absolute path is never taken for the URL of a remote database.
    const file = resolve(path);
    try {
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, "", { mode: 0o600 });
      const { size } = statSync(file);
      if (size > 0 && size < SMALLEST_DATABASE) throw foreign(path);
      this.#sqlite = new Sqlite(file);
    } catch (cause) {
      throw openingError(path, cause);
    }
    try {
      this.#sqlite.exec(
        `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL`,
      );
      this.transaction(() => this.#prepare(path));
      this.#enterWalMode();
    } catch (cause) {
      this.#sqlite.close();
      throw openingError(path, cause);
    }
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#statement(sql).run(values).changes;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  /** Takes the write lock first, so that two processes can't both read and then both write. */
  transaction<Result>(work: () => Result): Result {
    this.#assertOpen();
    return this.#sqlite.transaction(work).immediate();
  }

  /** A transaction that outlives a power cut too. Losing any other kind only repeats a frozen request. */
  durably<Result>(work: () => Result): Result {
    this.#assertOpen();
    this.#sqlite.exec("PRAGMA synchronous = FULL");
    try {
      return this.transaction(work);
    } finally {
      this.#sqlite.exec("PRAGMA synchronous = NORMAL");
    }
  }

  /** Removes the copies of deleted rows that secure_delete doesn't reach: in rearranged pages, and in the log. */
  scrub(): void {
    this.#sqlite.exec("VACUUM");
    if (this.#checkpoint()) return;
    throw new OutboxError("busy", "Another process is reading the outbox, so its log was not emptied. Run it again.");
  }

  close(): void {
    if (!this.#sqlite.open) return;
    // libsql lets go of the file only once its statements are collected, so the log is emptied here.
    this.#sqlite.exec("PRAGMA busy_timeout = 0");
    this.#checkpoint();
    this.#statements.clear();
    this.#sqlite.close();
  }

  #checkpoint(): boolean {
    return this.all<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")[0]?.busy === 0;
  }

  /** The busy timeout doesn't apply to this switch. An empty transaction waits out whoever is in the way. */
  #enterWalMode(triesLeft: number = 100): void {
    try {
      this.#sqlite.exec("PRAGMA journal_mode = WAL");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY" || triesLeft === 0) throw error;
      this.#sqlite.exec("BEGIN EXCLUSIVE; COMMIT");
      this.#enterWalMode(triesLeft - 1);
    }
  }

  #prepare(path: string): void {
    const [{ application, version, tables }] = this.all(
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    ) as [{ application: number; version: number; tables: number }];
    if (application === 0 && version === 0 && tables === 0) this.#sqlite.exec(SCHEMA);
    else if (application !== APPLICATION_ID) throw foreign(path);
    else if (version > FORMAT_VERSION) {
      const versions = `has format ${version}, and this release reads up to ${FORMAT_VERSION}`;
      throw new OutboxError("newer_format", `${path} ${versions}. Upgrade @memwarden/operations to open it.`);
    }
  }

  #statement(sql: string): Sqlite.Statement {
    this.#assertOpen();
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #assertOpen(): void {
    if (!this.#sqlite.open) throw new OutboxError("closed", "The outbox has been closed.");
  }
}

function openingError(path: string, cause: unknown): OutboxError {
  if (cause instanceof OutboxError) return cause;
  const { code, message } = cause as NodeJS.ErrnoException;
  if (code === "SQLITE_NOTADB") return foreign(path);
  return new OutboxError("cannot_open", `Can't open the outbox ${path}: ${message}`, { cause });
}

function foreign(path: string): OutboxError {
  return new OutboxError(
    "foreign_file",
    `${path} is not a Memwarden outbox. It was left as it is; choose another path.`,
  );
}
