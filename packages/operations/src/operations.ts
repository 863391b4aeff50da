import type { MemoryOptions } from "@memwarden/core";
import { type JobRunner, type Reach, type RecordReviewer, Runtime } from "@memwarden/core/internal";
import { type DraftOptions, draftFromMemory, type PolicyDraft } from "./adopt/draft.js";
import { type CheckOptions, chosenChecks } from "./checks/checks.js";
import { OperationError } from "./errors.js";
import { type ExportLine, exportUser } from "./export.js";
import { findLesson, type Lesson, listLessons } from "./lessons/list.js";
import { type LessonMove, reinstateLesson, retireLesson } from "./lessons/retire.js";
import { review } from "./review.js";
import { runJob } from "./self-managed/job.js";
import { openSite, type Site } from "./site.js";
import type { SweepReport } from "./sweep/report.js";
import { type RestoreOptions, type RestoreReport, restore } from "./sweep/restore.js";
import { type SweepOptions, sweep } from "./sweep/sweep.js";

export type OperationsOptions = Pick<MemoryOptions, "policies" | "store" | "audit">;

/** An operator's view of a Memory. Unlike a session, it reads every record whatever its labels. */
export interface Operations extends RecordReviewer<CheckOptions>, JobRunner {
  /** Holds all of a tenant's records against its policy. It changes nothing without `fix`. */
  sweep(tenant: string, options?: SweepOptions): Promise<SweepReport>;
  restore(tenant: string, backup: string, options?: RestoreOptions): Promise<RestoreReport>;
  exportUser(identity: { tenant: string; user: string }, options?: Reach): AsyncGenerator<ExportLine>;
  lessons(tenant: string): Promise<Lesson[]>;
  /** By its id, or by its current record's. */
  lesson(tenant: string, id: string): Promise<Lesson>;
  retireLesson(tenant: string, id: string, options?: { dryRun?: boolean }): Promise<LessonMove>;
  reinstateLesson(tenant: string, id: string): Promise<LessonMove>;
  /** The tenant's policy need only name the Memory. */
  draftFromMemory(tenant: string, options: DraftOptions): Promise<PolicyDraft>;
  /** Waits for the calls under way, then closes the store. */
  close(): Promise<void>;
}

export function createOperations({ policies, store, audit }: OperationsOptions): Operations {
  const runtime = new Runtime({ policies, store, audit });

  function at<Result>(tenant: string, work: (site: Site) => Promise<Result>): Promise<Result> {
    return runtime.inFlight.run(async () => work(await openSite(runtime, tenant)));
  }

  return {
    async sweep(tenant, options = {}) {
      chosenChecks(options);
      if (options.fix && (typeof options.fix.backup !== "string" || options.fix.backup === "")) {
        throw new OperationError("invalid_options", "A fix needs a file to back up to: `fix: { backup: PATH }`.");
      }
      return at(tenant, (site) => sweep(site, options));
    },
    restore: (tenant, backup, options = {}) => at(tenant, (site) => restore(site, backup, options)),
    async *exportUser({ tenant, user }, options = {}) {
      yield* exportUser(await openSite(runtime, tenant), user, options);
    },
    lessons: (tenant) => at(tenant, listLessons),
    lesson: (tenant, id) => at(tenant, (site) => findLesson(site, id)),
    retireLesson: (tenant, id, { dryRun = false } = {}) => at(tenant, (site) => retireLesson(site, id, dryRun)),
    reinstateLesson: (tenant, id) => at(tenant, (site) => reinstateLesson(site, id)),
    draftFromMemory: (tenant, options) => at(tenant, (site) => draftFromMemory(site, options)),
    review: (notices, options) => runtime.inFlight.run(() => review(runtime, notices, options)),
    runJob: (job, extract) => runtime.inFlight.run(() => runJob(runtime, job, extract)),
    async close() {
      await runtime.inFlight.close();
      await store.close();
    },
  };
}
