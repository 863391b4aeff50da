import type { MemoryMetadataFilterExpression, MemoryRecordSummary } from "@aws-sdk/client-bedrock-agentcore";
import type { CallOptions, MemoryStore, StoredRecord } from "@memwarden/core";
import type { Connection } from "../client/connection.js";

type Selector = Parameters<MemoryStore["list"]>[1];
type Search = Parameters<MemoryStore["search"]>[1];

export const PAGE_SIZE = 100;
const MAX_QUERY_LENGTH = 10_000;

export async function searchRecords(
  connection: Connection,
  memoryId: string,
  search: Search,
  options?: CallOptions,
): Promise<StoredRecord[]> {
  const topK = Math.min(search.topK, PAGE_SIZE);
  const searchQuery = search.query.slice(0, MAX_QUERY_LENGTH).replace(/\p{Surrogate}/gu, "");
  const input = { memoryId, ...search.where, searchCriteria: { searchQuery, topK, ...narrowing(search) } };
  const pages = connection.pages(
    "RetrieveMemoryRecords",
    (page, http) => connection.data.retrieveMemoryRecords({ ...input, ...page, maxResults: topK }, http),
    options,
  );
  const found: StoredRecord[] = [];
  for await (const page of pages) {
    found.push(...(page.memoryRecordSummaries ?? []).map(toRecord));
    if (found.length >= topK) break;
  }
  return found.slice(0, topK);
}

export async function* listRecords(
  connection: Connection,
  memoryId: string,
  selector: Selector,
  options?: CallOptions,
): AsyncGenerator<StoredRecord> {
  const input = { memoryId, ...selector.where, ...narrowing(selector), maxResults: PAGE_SIZE };
  const pages = connection.pages(
    "ListMemoryRecords",
    (page, http) => connection.data.listMemoryRecords({ ...input, ...page }, http),
    options,
  );
  for await (const page of pages) yield* (page.memoryRecordSummaries ?? []).map(toRecord);
}

function narrowing({ memoryStrategyId, metadataFilters }: Selector): {
  memoryStrategyId?: string;
  metadataFilters?: MemoryMetadataFilterExpression[];
} {
  // The service refuses an empty list of filters.
  return { memoryStrategyId, metadataFilters: metadataFilters?.length ? metadataFilters : undefined };
}

/** The SDK accepts a reply that lacks required members. A record with no namespace then passes no access check. */
export function toRecord(summary: MemoryRecordSummary): StoredRecord {
  return {
    ...summary,
    memoryRecordId: summary.memoryRecordId ?? "",
    content: { text: summary.content?.text ?? "" },
    namespaces: summary.namespaces ?? [],
    createdAt: summary.createdAt ?? new Date(),
  };
}
