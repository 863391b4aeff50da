import { chmodSync, existsSync, statSync } from "node:fs";
import type { StoredRecord } from "@memwarden/core";
import { possibleOwners } from "@memwarden/core/internal";
import type { Fix } from "../checks/inspect.js";
import { fileError, OperationError } from "../errors.js";
import { LineFile, OWNER_ONLY, parseObject, utcTime } from "../line-file.js";
import type { Site } from "../site.js";
import type { Entry } from "./ledger.js";
import { revived } from "./scratch.js";

/** One line of a backup: a record as it was, and what the sweep was about to do to it. */
export interface BackupLine {
  backup: typeof FORMAT_VERSION;
  time: string;
  tenant: string;
  memoryId?: string;
  actor?: string;
  found: string[];
  fix: Fix;
  keptId?: string;
  record: StoredRecord;
}

const FORMAT_VERSION = 1;
const LINE_START = '{"backup":';

/** Opens a backup for appending. A file that is something else is left untouched. */
export async function openBackup(site: Site, path: string): Promise<(entries: readonly Entry[]) => void> {
  const file = new LineFile(path, "a backup");
  if (existsSync(path)) {
    // Writing to a device such as /dev/null would succeed, and keep nothing.
    if (!statSync(path).isFile()) throw new OperationError("invalid_backup", `${path} is not a file.`);
    for await (const _ of readBackup(site, path)) break;
    try {
      chmodSync(path, OWNER_ONLY);
    } catch (error) {
      throw fileError("a backup", path, error);
    }
  }
  const { tenant, memory } = site;
  const head = { backup: FORMAT_VERSION, time: new Date().toISOString(), tenant, memoryId: memory.id } as const;
  return (entries) => {
    const lines = entries.flatMap(({ record, verdict: { found, fix }, keptId }): BackupLine | [] =>
      fix ? { ...head, actor: possibleOwners(memory, record)[0], found, fix, keptId, record } : [],
    );
    if (lines.length > 0) file.append(lines, { flush: true });
  };
}

/** A torn line goes to `onDamage`. If its sweep was stopped while backing up, it had changed nothing. */
export async function* readBackup(
  { tenant, memory }: Site,
  path: string,
  onDamage?: (line: number) => void,
): AsyncGenerator<BackupLine> {
  for await (const { line, text } of new LineFile(path, "a backup").lines()) {
    const value = parseObject(text) as Partial<BackupLine> | undefined;
    const refuse = (problem: string): OperationError =>
      new OperationError("invalid_backup", `${path}:${line} ${problem}.`);
    if (!value && LINE_START.startsWith(text.slice(0, LINE_START.length))) {
      onDamage?.(line);
      continue;
    }
    if (typeof value?.backup === "number" && value.backup > FORMAT_VERSION) {
      throw new OperationError("newer_format", `${path}:${line} was written by a newer Memwarden. Upgrade to read it.`);
    }
    if (!isWhole(value)) throw refuse("is not a line of a sweep's backup");
    if (value.tenant !== tenant) throw refuse(`is from tenant ${JSON.stringify(value.tenant)}, not ${tenant}`);
    if (value.memoryId !== memory.id) throw refuse(`is from the Memory ${value.memoryId}, not ${memory.id}`);
    yield { ...value, time: utcTime(value.time) as string, record: revived(value.record) };
  }
}

function isWhole(value: Partial<BackupLine> | undefined): value is BackupLine {
  const { backup, time, fix, record } = value ?? {};
  const texts = [utcTime(time), fix?.action, record?.memoryRecordId, record?.content?.text];
  return (
    backup === FORMAT_VERSION && texts.every((text) => typeof text === "string") && Array.isArray(record?.namespaces)
  );
}
