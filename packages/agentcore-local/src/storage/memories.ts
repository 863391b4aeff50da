import { notFound } from "../errors.js";
import type { Memory } from "../model.js";
import type { Database } from "./database.js";

/** Read afresh each time, since another process may have changed it. Takes an id or an ARN. */
export function loadMemory(db: Database, idOrArn: string): Memory {
  const [memory] = db.docs<Memory>("SELECT doc FROM memories WHERE id = ?", idOrArn.slice(idOrArn.indexOf("/") + 1));
  if (!memory) throw notFound("Memory");
  return memory;
}

export function saveMemory(db: Database, memory: Memory): void {
  db.run("INSERT OR REPLACE INTO memories VALUES (?, ?, ?)", memory.id, memory.name, JSON.stringify(memory));
}

export function dropMemory(db: Database, id: string): void {
  db.run("DELETE FROM postings WHERE rowid IN (SELECT seq FROM records WHERE memory = ?)", id);
  for (const table of ["records", "events", "jobs", "tokens"]) db.run(`DELETE FROM ${table} WHERE memory = ?`, id);
  db.run("DELETE FROM memories WHERE id = ?", id);
}
