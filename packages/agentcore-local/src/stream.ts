import type { Context } from "./context.js";
import { type Memory, type MemoryRecord, typeOf } from "./model.js";

type Change = "MemoryRecordCreated" | "MemoryRecordUpdated" | "MemoryRecordDeleted";

/** Sends what Kinesis would get, if the Memory streams. */
export function announce(context: Context, memory: Memory, change: Change, record: MemoryRecord): void {
  const stream = memory.streamDeliveryResources?.resources[0]?.kinesis;
  if (!stream) return;
  const { memoryRecordId, namespaces, memoryStrategyId, metadata } = record;
  const strategy = memory.strategies.find(({ id }) => id === memoryStrategyId);
  const withText = stream.contentConfigurations.some(({ level }) => level === "FULL_CONTENT");
  const details = {
    namespaces,
    createdAt: Math.round(record.createdAt * 1000),
    memoryStrategyId,
    memoryStrategyType: strategy ? typeOf(strategy) : "NONE",
    metadata,
    ...(withText && { memoryRecordText: record.content.text }),
  };
  send(context, memory, change, { memoryRecordId, ...(change !== "MemoryRecordDeleted" && details) });
}

export function announceStreaming(context: Context, memory: Memory): void {
  if (!memory.streamDeliveryResources?.resources.length) return;
  send(context, memory, "StreamingEnabled", { message: `Streaming is enabled for ${memory.id}.` });
}

function send(context: Context, memory: Memory, eventType: string, fields: object): void {
  const eventTime = new Date(context.conditions.now()).toISOString();
  context.emit("stream", { memoryStreamEvent: { eventType, eventTime, memoryId: memory.id, ...fields } });
}
