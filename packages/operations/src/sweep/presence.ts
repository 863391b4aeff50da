import { hash } from "node:crypto";
import type { StoredRecord } from "@memwarden/core";
import { refOf } from "../checks/apply.js";
import { ownMetadata } from "../checks/metadata.js";
import type { Site } from "../site.js";

/** What one namespace holds, to tell a record that an earlier run brought back under a new id. */
export class Presence {
  readonly #site: Site;
  #namespace: string | undefined;
  #ids = new Set<string>();
  #unclaimed = new Map<string, string[]>();

  constructor(site: Site) {
    this.#site = site;
  }

  async of({ record, keptId }: { record: StoredRecord; keptId?: string }): Promise<"undeleted" | "restored" | "lost"> {
    const { id, namespace } = refOf(record);
    if (namespace !== this.#namespace) await this.#read(namespace);
    if (this.#ids.has(id)) return "undeleted";
    const copies = this.#unclaimed.get(contentKey(record)) ?? [];
    const at = copies.findLastIndex((copy) => copy !== keptId);
    if (at < 0) return "lost";
    copies.splice(at, 1);
    return "restored";
  }

  async #read(namespace: string): Promise<void> {
    const { store, tenant } = this.#site;
    this.#namespace = namespace;
    this.#ids = new Set();
    this.#unclaimed = new Map();
    for await (const record of store.list(tenant, { where: { namespace } })) {
      if (record.namespaces[0] !== namespace) continue;
      const key = contentKey(record);
      const copies = this.#unclaimed.get(key) ?? [];
      copies.push(record.memoryRecordId);
      this.#unclaimed.set(key, copies);
      this.#ids.add(record.memoryRecordId);
    }
  }
}

function contentKey(record: StoredRecord): string {
  return hash("sha256", JSON.stringify([record.content.text, ownMetadata(record)]), "base64");
}
