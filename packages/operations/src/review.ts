import type { StoredRecord } from "@memwarden/core";
import { possibleOwners, type RecordNotice, type Runtime, tenantFootprint } from "@memwarden/core/internal";
import { applyChanges, type Change } from "./checks/apply.js";
import { type Check, type CheckOptions, chosenChecks } from "./checks/checks.js";
import { deletion, inspect, type Rules, type Verdict } from "./checks/inspect.js";
import { newestFirst, twinsIn } from "./checks/twins.js";
import { OperationError } from "./errors.js";
import { retiredLessons } from "./lessons/pool.js";
import { type Site, sitesIn } from "./site.js";

/**
 * Each fix is announced as an update. Masking and sifting change nothing the second time. These would loop if the
 * service dropped the labels, or undo the reinstating of a lesson.
 */
const ONLY_WHEN_CREATED: readonly Check[] = ["unlabelled", "retired-lesson", "duplicate"];

type Planned = Change & { found: Check[]; notice: RecordNotice };

/** Runs a sweep's checks on the records that the stream announces, and makes the same fixes. */
export async function review(
  runtime: Runtime,
  notices: readonly RecordNotice[],
  options?: CheckOptions,
): Promise<(Error | undefined)[]> {
  const checks = chosenChecks(options);
  const errors = new Map<RecordNotice, Error>();
  for (const memoryId of new Set(notices.map((notice) => notice.memoryId))) {
    const ofMemory = notices.filter((notice) => notice.memoryId === memoryId);
    try {
      const namespaces = ofMemory.flatMap(({ record }) => record.namespaces);
      for (const site of await sitesIn(runtime, memoryId, namespaces)) {
        const { holds } = tenantFootprint(site.memory, site.planner.namespaces.actorPrefix(site.tenant));
        const own = ofMemory.filter(({ record }) => holds(record));
        await reviewSite(site, own, checks, errors);
      }
    } catch (error) {
      for (const notice of ofMemory) errors.set(notice, error as Error);
    }
  }
  return notices.map((notice) => errors.get(notice));
}

async function reviewSite(
  site: Site,
  notices: RecordNotice[],
  checks: ReadonlySet<Check>,
  errors: Map<RecordNotice, Error>,
): Promise<void> {
  const isShared = ({ record }: RecordNotice): boolean => possibleOwners(site.memory, record)[0] === site.sharedActor;
  const retired =
    checks.has("retired-lesson") && notices.some(isShared) ? await retiredLessons(site) : new Set<string>();
  const rules = {
    created: { checks, retired },
    updated: { checks: chosenChecks({ only: [...checks], skip: ONLY_WHEN_CREATED }), retired },
  };
  const listings = new Map<string, Map<string, StoredRecord[]>>();

  async function olderCopies(record: StoredRecord, { twin }: Verdict): Promise<StoredRecord[]> {
    if (!twin) return [];
    const [namespace = ""] = record.namespaces;
    if (!listings.has(namespace)) listings.set(namespace, await twinsIn(site, namespace, rules.created));
    const copies = listings.get(namespace)?.get(twin) ?? [];
    return copies.filter((copy) => copy.memoryRecordId !== record.memoryRecordId && newestFirst(record, copy) < 0);
  }

  async function findings(record: StoredRecord, within: Rules): Promise<[StoredRecord, Verdict][]> {
    const verdict = inspect(site, record, within);
    const copies = await olderCopies(record, verdict);
    const all: [StoredRecord, Verdict][] = copies.map((copy) => [copy, deletion("duplicate")]);
    return verdict.fix ? [[record, verdict], ...all] : all;
  }

  const planned = new Map<string, Planned>();
  for (const notice of notices) {
    try {
      const within = rules[notice.change];
      // Most records are in order, which their notice is enough to tell.
      if (notice.record.content.text && (await findings(notice.record, within)).length === 0) continue;
      const current = await notice.load();
      for (const [record, { fix, found }] of current ? await findings(current, within) : []) {
        const isFirst = !planned.has(record.memoryRecordId);
        if (fix && (isFirst || fix.action === "delete"))
          planned.set(record.memoryRecordId, { record, fix, found, notice });
      }
    } catch (error) {
      errors.set(notice, error as Error);
    }
  }
  if (planned.size > 0) await carryOut(site, [...planned.values()], errors);
}

function carryOut(site: Site, changes: Planned[], errors: Map<RecordNotice, Error>): Promise<void> {
  const counts: Record<string, number> = {};
  return site.audited({ operation: "stream", counts }, async () => {
    const failures = await applyChanges(site, changes);
    for (const [at, { notice, found }] of changes.entries()) {
      const failure = failures[at];
      if (failure) errors.set(notice, new OperationError("store_refused", `A fix failed: ${failure}.`));
      for (const name of failure ? ["failed"] : found) counts[name] = (counts[name] ?? 0) + 1;
    }
  });
}
