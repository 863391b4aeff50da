import type { Write, WriteOptions, WriteReceipt } from "../store.js";

/** Checks a write against the Memory as it really is, and hands it to the store. */
export type Send = (write: Write, options?: WriteOptions) => Promise<WriteReceipt>;

export interface Delivered {
  status: "saved" | "queued";
  /** Present when there was a shared write. */
  shared?: "saved" | "queued" | "failed";
  fellBack: boolean;
}

/** Gets a turn's writes to the store. */
export interface Delivery {
  /** The personal write comes first. Rejects if that one is lost, and only then. */
  deliver(writes: readonly Write[], signal: AbortSignal): Promise<Delivered>;
  /** Drops these actors' queued writes, and says how many there were. */
  drop(tenant: string, owns: (actorId: string) => boolean): Promise<number>;
  close(): Promise<void>;
}
