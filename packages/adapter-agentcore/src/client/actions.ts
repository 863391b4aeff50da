/** Requests a second for one account in one Region. `other` is one quota for all remaining data calls. */
export const DEFAULT_QUOTAS = {
  IngestData: 10,
  CreateEvent: 200,
  ListEvents: 200,
  RetrieveMemoryRecords: 30,
  ListMemoryRecords: 30,
  GetMemory: 50,
  ListMemories: 5,
  CreateMemory: 3,
  UpdateMemory: 3,
  ApplyGuardrail: 50,
  other: 20,
} as const;

export type Quota = keyof typeof DEFAULT_QUOTAS;

/** Every request that this package sends. IAM policies are built from the same names. */
export type Action =
  | Exclude<Quota, "other">
  | "BatchCreateMemoryRecords"
  | "BatchUpdateMemoryRecords"
  | "BatchDeleteMemoryRecords"
  | "GetMemoryRecord"
  | "ListActors"
  | "ListSessions"
  | "DeleteEvent"
  | "ListMemoryExtractionJobs"
  | "StartMemoryExtractionJob";

/** Requests a second for one actor and session. */
export const SESSION_QUOTAS: Partial<Record<Quota, number>> = {
  IngestData: 5,
  CreateEvent: 5,
  ListEvents: 20,
  other: 5,
};

export function quotaOf(action: Action): Quota {
  return action in DEFAULT_QUOTAS ? (action as Quota) : "other";
}

export function permissionFor(action: Action): string {
  return `${action === "ApplyGuardrail" ? "bedrock" : "bedrock-agentcore"}:${action}`;
}
