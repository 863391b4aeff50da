import type { S3Client } from "@aws-sdk/client-s3";
import type { Message } from "@memwarden/core";
import type { ExtractionJob, Extractor, JobResult, JobRunner } from "@memwarden/core/internal";
import type { ConnectionOptions } from "../client/options.js";
import { DeploymentError } from "../errors.js";
import { type Fields, PayloadError, parseFields, recordsOf, requireTexts } from "./payload.js";

export interface SnsEvent {
  Records: { Sns: { Message: string } }[];
}

export interface SelfManagedOptions extends Pick<ConnectionOptions, "region" | "clientConfig"> {
  extract: Extractor;
  /** Gives a payload's text. Default: GetObject, which needs `@aws-sdk/client-s3`. */
  readPayload?(location: { bucket: string; key: string }): Promise<string>;
}

const ROLES: unknown[] = ["USER", "ASSISTANT", "TOOL"];
/** A time in seconds stays below this until the year 5138. */
const SURELY_MILLISECONDS = 1e11;

/** A Lambda handler for a self-managed strategy's SNS topic. It rejects so that Lambda tries again, which is safe. */
export function createSelfManagedHandler(
  operations: JobRunner,
  options: SelfManagedOptions,
): (event: SnsEvent) => Promise<JobResult[]> {
  if (typeof options?.extract !== "function") throw new DeploymentError("`extract` must be a function.");
  const { extract, readPayload = s3Reader(options) } = options;

  return async (event) => {
    const results: JobResult[] = [];
    for (const { Sns } of recordsOf(event, "Sns", "SNS")) {
      const what = "The SNS message";
      const notice = requireTexts(
        parseFields(Sns.Message, what),
        what,
        "jobId",
        "s3PayloadLocation",
        "memoryId",
        "strategyId",
      );
      const [, bucket, key] = /^s3:\/\/([^/]+)\/(.+)$/.exec(notice.s3PayloadLocation) ?? [];
      if (!bucket || !key) throw new PayloadError("`s3PayloadLocation` is not of the form s3://bucket/key.");
      const job = jobOf(notice.jobId, await readPayload({ bucket, key }));
      if (job.memoryId !== notice.memoryId || job.strategyId !== notice.strategyId) {
        throw new PayloadError("The S3 payload is for another Memory or strategy than its SNS message.");
      }
      results.push(await operations.runJob(job, extract));
    }
    return results;
  };
}

function s3Reader({ region, clientConfig }: SelfManagedOptions): NonNullable<SelfManagedOptions["readPayload"]> {
  let client: S3Client | undefined;
  return async ({ bucket, key }) => {
    const sdk = await import("@aws-sdk/client-s3");
    const forcePathStyle = clientConfig?.endpoint !== undefined;
    client ??= new sdk.S3Client({ ...clientConfig, region: region ?? clientConfig?.region, forcePathStyle });
    const { Body } = await client.send(new sdk.GetObjectCommand({ Bucket: bucket, Key: key }));
    return (await Body?.transformToString()) ?? "";
  };
}

function jobOf(jobId: string, json: string): ExtractionJob {
  const what = "The S3 payload";
  const payload = parseFields(json, what);
  const { memoryId, strategyId, actorId, sessionId } = requireTexts(
    payload,
    what,
    "memoryId",
    "strategyId",
    "actorId",
    "sessionId",
  );
  if (!Array.isArray(payload.currentContext)) throw new PayloadError(`${what} has no \`currentContext\`.`);
  const end = Number(payload.endingTimestamp) || Date.now();
  return {
    jobId,
    memoryId,
    strategyId,
    actorId,
    sessionId,
    timestamp: new Date(end < SURELY_MILLISECONDS ? end * 1000 : end),
    messages: messagesOf(payload.currentContext),
    history: messagesOf(payload.historicalContext),
  };
}

/** Blobs and other roles are no part of a conversation. */
function messagesOf(items: unknown): Message[] {
  return (Array.isArray(items) ? items : []).flatMap((item: { role?: Message["role"]; content?: Fields } | null) => {
    const text = item?.content?.text;
    return item?.role && ROLES.includes(item.role) && typeof text === "string" ? { role: item.role, text } : [];
  });
}
