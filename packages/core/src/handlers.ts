import type { Message, StoredRecord } from "./store.js";

// What `@memwarden/operations` offers to the adapter's Lambda handlers. Neither package imports the other.

/** The record stream's word that a record was created or updated. */
export interface RecordNotice {
  memoryId: string;
  change: "created" | "updated";
  /** As announced. Its text is empty when the stream carries none. */
  record: StoredRecord;
  /** The record as it is now, or nothing if it is gone. A notice can be old, so no change is based on one. */
  load(): Promise<StoredRecord | undefined>;
}

export interface RecordReviewer<Options> {
  /** Fixes what breaks the policy. Gives, for each notice in order, the error that kept it from being dealt with. */
  review(notices: readonly RecordNotice[], options?: Options): Promise<(Error | undefined)[]>;
}

export interface Conversation {
  tenant: string;
  /** What is new since the last job. */
  messages: Message[];
  /** Earlier messages, for context only. */
  history: Message[];
}

/** Gives the lasting facts about the user, each as a sentence that stands alone. */
export type Extractor = (conversation: Conversation) => readonly string[] | Promise<readonly string[]>;

/** One delivery of a self-managed strategy. */
export interface ExtractionJob {
  jobId: string;
  memoryId: string;
  strategyId: string;
  actorId: string;
  sessionId: string;
  /** When the last of its messages was written. */
  timestamp: Date;
  messages: Message[];
  history: Message[];
}

export interface JobResult {
  /** Facts that are now stored. */
  stored: number;
  /** Facts that the policy kept out. */
  dropped: number;
  /** Why nothing was extracted, where that is so. */
  skipped?: string;
}

export interface JobRunner {
  /** Rejects if a fact could not be stored, and is then safe to run again. */
  runJob(job: ExtractionJob, extract: Extractor): Promise<JobResult>;
}
