import type { Operation } from "../wire/operation.js";
import { BATCH_OPERATIONS } from "./batches.js";
import { EVENT_OPERATIONS } from "./events.js";
import { APPLY_GUARDRAIL } from "./guardrail.js";
import { JOB_OPERATIONS } from "./jobs.js";
import { MEMORY_OPERATIONS } from "./memories.js";
import { RECORD_OPERATIONS } from "./records.js";
import { WRITE_OPERATIONS } from "./writes.js";

export const OPERATIONS: Operation[] = [
  MEMORY_OPERATIONS,
  WRITE_OPERATIONS,
  EVENT_OPERATIONS,
  RECORD_OPERATIONS,
  BATCH_OPERATIONS,
  JOB_OPERATIONS,
  APPLY_GUARDRAIL,
].flat();
