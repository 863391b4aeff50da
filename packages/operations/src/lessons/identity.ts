import { hash } from "node:crypto";
import { recordFields, type StoredRecord } from "@memwarden/core";
import { locate, type MemoryType } from "@memwarden/core/internal";
import type { Site } from "../site.js";

/** No recall reads here, and no user id can: ids with this prefix are hashed. Stored records depend on it. */
const RETIRED = "/mw-h1-retired/";
const MAX_TITLE_LENGTH = 500;

/** A reflection gets a new record id whenever the service revises it, so a lesson is known by its title. */
function idOf(maskedTitle: string): string {
  const words = maskedTitle
    .replace(/\[([A-Z_]+)_\d+\]/g, "$1")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return hash("sha256", words?.join(" ") ?? "").slice(0, 10);
}

/** The lesson that a reflection is, or the lessons that an episode may repeat under their titles. */
export function teaches({ planner }: Site, record: StoredRecord, type: MemoryType | undefined): string[] {
  const { text } = record.content;
  if (type === "reflection") return [idOf(planner.anonymizer.mask(recordFields(text, type).title ?? text))];
  if (type !== "episode") return [];
  const lines = planner.anonymizer.mask(recordFields(text, type).reflection ?? "").split("\n");
  return lines.flatMap((line) =>
    [...line.slice(0, MAX_TITLE_LENGTH).matchAll(/[:：.。]|$/g)].map(({ index }) => idOf(line.slice(0, index))),
  );
}

export function retiredPath({ sharedActor }: Site): string {
  return `${RETIRED}${sharedActor}/`;
}

export function isRetired({ namespaces }: StoredRecord): boolean {
  return namespaces[0]?.startsWith(RETIRED) ?? false;
}

export function retiredNamespace(site: Site, { namespaces: [namespace = ""] }: StoredRecord): string {
  return retiredPath(site) + namespace.replace(/^\//, "");
}

/** A retired record as it would stand in the pool again. A template need not begin with a slash. */
export function asReinstated(site: Site, record: StoredRecord): StoredRecord {
  const rest = record.namespaces[0]?.slice(retiredPath(site).length) ?? "";
  const bare = { ...record, namespaces: [rest] };
  return locate(site.memory, bare) ? bare : { ...record, namespaces: [`/${rest}`] };
}
