import { closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "libsql";
import { LocalStoreError } from "../errors.js";
import { APPLICATION_ID, FORMAT_VERSION, SCHEMA } from "./schema.js";

export const BUSY_TIMEOUT_MS = 10_000;
const SMALLEST_DATABASE = 512;

/** Opens a store, or makes one. A file that is not a store of this format is refused before anything is written. */
export function openStore(path: string): Sqlite.Database {
  if (typeof path !== "string" || path.trim() === "") {
    throw new LocalStoreError("cannot_open", 'The local store needs a `path`: a file, or ":memory:".');
  }
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(path === ":memory:" ? path : ensureFile(path));
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    if (isBlank(sqlite, path)) createSchema(sqlite, path);
    enterWalMode(sqlite);
    // With WAL, NORMAL hands each commit to the operating system, so it outlives a killed process.
    sqlite.exec("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; PRAGMA cache_size = -16000");
    return sqlite;
  } catch (cause) {
    sqlite?.close();
    if (cause instanceof LocalStoreError) throw cause;
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === "SQLITE_NOTADB") throw foreign(path);
    throw new LocalStoreError("cannot_open", `Can't open the local store ${path}: ${message}`, { cause });
  }
}

function ensureFile(path: string): string {
  // An absolute path is never taken for the URL of a remote database.
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Error("it is a folder. Name a file in it.");
  // SQLite would take a file of one byte for an empty database.
  if (stats.size > 0 && stats.size < SMALLEST_DATABASE) throw foreign(path);
  return file;
}

function isBlank(sqlite: Sqlite.Database, path: string): boolean {
  const header = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
    FROM pragma_application_id, pragma_user_version`;
  const [[application, version, tables]] = sqlite.prepare(header).raw().all() as [[number, number, number]];
  if (application === 0 && version === 0 && tables === 0) return true;
  if (application !== APPLICATION_ID) throw foreign(path);
  if (version > FORMAT_VERSION) {
    const versions = `has format ${version}, and this release reads up to ${FORMAT_VERSION}`;
    throw new LocalStoreError("newer_format", `${path} ${versions}. Upgrade @memwarden/agentcore-local to open it.`);
  }
  return false;
}

function createSchema(sqlite: Sqlite.Database, path: string): void {
  const create = sqlite.transaction(() => {
    // Another process may have got here first.
    if (!isBlank(sqlite, path)) return;
    sqlite.exec(`${SCHEMA} PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION};`);
  });
  create.immediate();
}

/** SQLite's busy timeout doesn't cover this change, which processes that start together all attempt. */
function enterWalMode(sqlite: Sqlite.Database): void {
  for (let waitedMs = 0; ; waitedMs += 10) {
    try {
      sqlite.exec("PRAGMA journal_mode = WAL");
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY" || waitedMs > BUSY_TIMEOUT_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

function foreign(path: string): LocalStoreError {
  const advice = "It was left as it is; choose another path.";
  return new LocalStoreError("foreign_file", `${path} is not a Memwarden local store. ${advice}`);
}
