import type { MetadataValue, StoredRecord } from "@memwarden/core";
import type { RecordNotice, RecordReviewer } from "@memwarden/core/internal";
import { Connection } from "../client/connection.js";
import type { ConnectionOptions } from "../client/options.js";
import { hasStatus } from "../errors.js";
import { toRecord } from "../store/records.js";
import { isFields, parseFields, recordsOf, requireTexts } from "./payload.js";

export interface KinesisEvent {
  Records: { kinesis: { sequenceNumber: string; data: string } }[];
}

/** Lambda reads it when the event source mapping has `ReportBatchItemFailures`. */
export interface BatchResponse {
  batchItemFailures: { itemIdentifier: string }[];
}

export interface StreamHandlerOptions<Checks> extends ConnectionOptions {
  /** Which checks to run, as for a sweep. Default: all. */
  checks?: Checks;
  /** Told of each message that failed or could not be read. Default: a line on standard error. */
  onError?(error: Error, sequenceNumber: string): void;
}

const CHANGES = new Map<unknown, RecordNotice["change"]>([
  ["MemoryRecordCreated", "created"],
  ["MemoryRecordUpdated", "updated"],
]);
const WHAT = "A stream message";

/** A Lambda handler for a Memory's record stream. `operations` is from `@memwarden/operations`. */
export function createStreamHandler<Checks>(
  operations: RecordReviewer<Checks>,
  options: StreamHandlerOptions<Checks>,
): (event: KinesisEvent) => Promise<BatchResponse> {
  const connection = new Connection(options);
  const { checks, onError = logError } = options;

  return async (event) => {
    const notices = recordsOf(event, "kinesis", "Kinesis").flatMap(({ kinesis: { sequenceNumber, data } }) => {
      try {
        const notice = noticeOf(connection, Buffer.from(data, "base64").toString());
        return notice ? { ...notice, sequenceNumber } : [];
      } catch (error) {
        // Trying again can't mend it, and would hold up the shard.
        onError(error as Error, sequenceNumber);
        return [];
      }
    });
    const errors = await operations.review(notices, checks);
    const batchItemFailures = notices.flatMap(({ sequenceNumber }, at) => {
      const error = errors[at];
      if (error) onError(error, sequenceNumber);
      return error ? { itemIdentifier: sequenceNumber } : [];
    });
    return { batchItemFailures };
  };
}

function logError({ message }: Error, sequenceNumber: string): void {
  console.error(`Memwarden, stream message ${sequenceNumber}: ${message}`);
}

function noticeOf(connection: Connection, json: string): RecordNotice | undefined {
  const { memoryStreamEvent } = parseFields(json, WHAT);
  const fields = isFields(memoryStreamEvent) ? memoryStreamEvent : {};
  const change = CHANGES.get(requireTexts(fields, WHAT, "eventType").eventType);
  if (!change) return undefined;
  const { memoryId, memoryRecordId } = requireTexts(fields, WHAT, "memoryId", "memoryRecordId");
  const { namespaces, memoryRecordText: text, memoryStrategyId, createdAt, metadata } = fields;
  const record: StoredRecord = {
    memoryRecordId,
    memoryStrategyId: typeof memoryStrategyId === "string" ? memoryStrategyId : undefined,
    namespaces: [namespaces].flat().filter((namespace) => typeof namespace === "string"),
    content: { text: typeof text === "string" ? text : "" },
    createdAt: typeof createdAt === "number" ? new Date(createdAt) : new Date(),
    metadata: metadataOf(metadata),
  };
  return { memoryId, change, record, load: () => load(connection, memoryId, record) };
}

/** How the stream encodes metadata is not documented, so bare strings are taken too. */
function metadataOf(metadata: unknown): Record<string, MetadataValue> {
  const entries = Object.entries(isFields(metadata) ? metadata : {});
  return Object.fromEntries(
    entries.map(([key, value]) => [key, isFields(value) ? value : { stringValue: String(value) }]),
  );
}

/** By id, because a listing can lag behind the stream. */
async function load(
  connection: Connection,
  memoryId: string,
  announced: StoredRecord,
): Promise<StoredRecord | undefined> {
  const input = { memoryId, memoryRecordId: announced.memoryRecordId, namespace: announced.namespaces[0] };
  try {
    const { memoryRecord } = await connection.call("GetMemoryRecord", (http) =>
      connection.data.getMemoryRecord(input, http),
    );
    return memoryRecord && toRecord(memoryRecord);
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}
