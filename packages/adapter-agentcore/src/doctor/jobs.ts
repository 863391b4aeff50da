import { randomUUID } from "node:crypto";
import type { Connection } from "../client/connection.js";
import { fail, pass, type Verdict, warn } from "./check.js";

const FIXES: [RegExp, string][] = [
  [/LTM_RATE_EXCEEDED/, "ask AWS to raise the extraction quota, or admit fewer turns"],
  [/ACCESS_DENIED/, "give the execution role the policy from `memwarden iam execution`"],
  [/RESOURCE_NOT_FOUND|VALIDATION/, "check `override.model`, and that this Region has it"],
  [/THROTTLING/, "ask AWS to raise the model's quota"],
];

/** A write is acknowledged before it is extracted, so these failures show nowhere else. */
export async function checkJobs(connection: Connection, memoryId: string, redrive: boolean): Promise<Verdict> {
  const pages = connection.pages("ListMemoryExtractionJobs", (page, http) =>
    connection.data.listMemoryExtractionJobs({ memoryId, maxResults: 50, ...page }, http),
  );
  const byReason = new Map<string, string[]>();
  for await (const { jobs = [] } of pages) {
    for (const { jobID = "", failureReason = "no reason given" } of jobs) {
      if (!byReason.has(failureReason)) byReason.set(failureReason, []);
      byReason.get(failureReason)?.push(jobID);
    }
  }
  const ids = [...byReason.values()].flat();
  if (ids.length === 0) return pass("No extraction has failed.");

  const causes = [...byReason].map(([reason, jobs]) => {
    const fix = FIXES.find(([pattern]) => pattern.test(reason))?.[1] ?? "it may pass on a second try";
    const listed = `${jobs.slice(0, 5).join(", ")}${jobs.length > 5 ? ", ..." : ""}`;
    return `${jobs.length} failed with ${reason} (${listed}): ${fix}.`;
  });
  if (!redrive) return fail([...causes, "Then run `memwarden doctor --redrive`."].join("\n"));
  for (const jobId of ids) {
    const input = { memoryId, extractionJob: { jobId }, clientToken: randomUUID() };
    await connection.call("StartMemoryExtractionJob", (http) => connection.data.startMemoryExtractionJob(input, http));
  }
  return warn(
    [...causes, `Started ${ids.length} again. Run \`memwarden doctor\` later to see how they ended.`].join("\n"),
  );
}
