import type { ReadRequest, RecordSelector } from "@memwarden/namespaces";
import type { MemoryStore } from "../store.js";
import type { RecalledRecord } from "./result.js";
import type { Sieve } from "./sieve.js";

/** The service's limit. */
const MAX_TOP_K = 100;
/** A first page this much larger than the limit usually makes up for what is withheld. */
const OVERFETCH = 4;
const MIN_TOP_K = 20;

export interface Fetch {
  store: MemoryStore;
  tenant: string;
  sieve: Sieve;
  signal?: AbortSignal;
}

/** Puts the best allowed records of one request through the sieve. False if withheld ones may have hidden some. */
export async function searchOne(fetch: Fetch, request: ReadRequest, query: string, limit: number): Promise<boolean> {
  const texts = new Set<string>();
  const crowdedPage = async (selector: RecordSelector, topK: number): Promise<boolean> => {
    const page = await fetch.store.search(fetch.tenant, { ...selector, query, topK }, { signal: fetch.signal });
    const kept = page.flatMap((record) => fetch.sieve.pass(record) ?? []);
    for (const { text } of kept) texts.add(text);
    return page.length >= topK && kept.length < page.length;
  };
  const crowded = await crowdedPage(request.selector, Math.min(MAX_TOP_K, Math.max(MIN_TOP_K, limit * OVERFETCH)));
  if (!crowded || texts.size >= limit) return true;
  const full = await Promise.all(request.fanOut().map((selector) => crowdedPage(selector, MAX_TOP_K)));
  return !full.includes(true) || texts.size >= limit;
}

export async function listOne({ store, tenant, sieve, signal }: Fetch, request: ReadRequest): Promise<boolean> {
  for await (const record of store.list(tenant, request.selector, { signal })) sieve.pass(record);
  return true;
}

/** The best `limit` records, no text twice. The best lesson keeps a place, however many episodes match better. */
export function best(records: RecalledRecord[], limit: number): RecalledRecord[] {
  const ranked = records.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0) || newestFirst(a, b));
  const seen = new Set<string>();
  const distinct = ranked.filter(({ text }) => !seen.has(text) && seen.add(text));
  const lessonAt = distinct.findIndex(({ type }) => type === "reflection");
  if (lessonAt >= limit && limit > 1) distinct.splice(limit - 1, lessonAt - limit + 1);
  return distinct.slice(0, limit);
}

export function newestFirst(a: RecalledRecord, b: RecalledRecord): number {
  return Date.parse(b.createdAt) - Date.parse(a.createdAt);
}
