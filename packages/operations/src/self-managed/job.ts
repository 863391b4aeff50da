import type { Message, NewRecord, StoredRecord } from "@memwarden/core";
import {
  digest,
  type ExtractionJob,
  type Extractor,
  type JobResult,
  type Runtime,
  type Shelf,
  STRICT_KEYS,
  shelvesOf,
  stringValues,
} from "@memwarden/core/internal";
import { applyChanges, type Change, persist } from "../checks/apply.js";
import { chosenChecks } from "../checks/checks.js";
import { inspect, type Rules } from "../checks/inspect.js";
import { strategyToName } from "../checks/metadata.js";
import { twinsIn } from "../checks/twins.js";
import { OperationError } from "../errors.js";
import { type Site, sitesIn } from "../site.js";
import { type Group, groupsOf } from "./groups.js";

/** One request, so that one token covers the whole of it. */
const MAX_FACTS = 100;
const MAX_FACT_LENGTH = 16_000;
const RULES: Rules = { checks: chosenChecks({ only: ["stale", "personal-data", "duplicate"] }), retired: new Set() };

/** Runs the team's extractor on one delivery, holds its facts against the policy, and stores them once. */
export async function runJob(runtime: Runtime, job: ExtractionJob, extract: Extractor): Promise<JobResult> {
  const { memoryId, strategyId, actorId } = job;
  const sites = await sitesIn(runtime, memoryId, [actorId]);
  const site = sites.find(({ planner, tenant }) => actorId.startsWith(planner.namespaces.actorPrefix(tenant)));
  if (!site) throw new OperationError("invalid_job", `No policy covers this job's actor in the Memory ${memoryId}.`);
  const shelf = shelvesOf(site.memory).find((one) => one.strategyId === strategyId && one.kind === "self_managed");
  if (!shelf) throw new OperationError("invalid_job", `${strategyId} is not a self-managed strategy of ${memoryId}.`);

  const counts = { stored: 0, dropped: 0 };
  if (actorId === site.sharedActor) return { ...counts, skipped: "the shared pool keeps no facts" };
  return site.audited({ operation: "extraction", actor: actorId, counts }, async () => {
    const groups = await groupsOf(site, shelf, job);
    if (groups.length === 0) return { ...counts, skipped: "no stored event holds these messages and their partition" };
    for (const group of groups) {
      const facts = await factsOf(site, group, extract);
      const records = admitted(site, shelf, group, facts, job.timestamp);
      await store(
        site,
        group,
        records,
        digest([job.jobId, group.namespace, STRICT_KEYS.map((key) => group.labels[key])]),
      );
      counts.stored += records.size;
      counts.dropped += facts.length - records.size;
    }
    return { ...counts };
  });
}

async function factsOf({ tenant, planner }: Site, group: Group, extract: Extractor): Promise<readonly string[]> {
  const kinds = planner.policy.anonymizer.personal;
  // Another program may have written these events unmasked.
  const masked = (messages: Message[]): Message[] =>
    messages.map(({ role, text }) => ({ role, text: planner.anonymizer.mask(text, { kinds }) }));
  const facts = await extract({ tenant, messages: masked(group.messages), history: masked(group.history) });
  const isFact = (fact: unknown): boolean => typeof fact === "string" && fact.length <= MAX_FACT_LENGTH;
  if (Array.isArray(facts) && facts.length <= MAX_FACTS && facts.every(isFact)) return facts;
  const expected = `a list of at most ${MAX_FACTS} strings, each of at most ${MAX_FACT_LENGTH} characters`;
  throw new OperationError("invalid_job", `The extractor must give ${expected}.`);
}

/** What the policy keeps of the facts, by twin key. */
function admitted(
  site: Site,
  shelf: Shelf,
  group: Group,
  facts: readonly string[],
  timestamp: Date,
): Map<string, NewRecord> {
  const { namespace } = group;
  const records = new Map<string, NewRecord>();
  for (const fact of facts.map((text) => text.trim()).filter(Boolean)) {
    const draft: StoredRecord = {
      memoryRecordId: "",
      memoryStrategyId: shelf.strategyId,
      namespaces: [namespace],
      content: { text: fact },
      metadata: stringValues(group.labels),
      createdAt: new Date(),
    };
    const { fix, twin = fact } = inspect(site, draft, RULES);
    if (fix?.action === "delete" || records.has(twin)) continue;
    const { text = fact, metadata = draft.metadata } = fix ?? {};
    const memoryStrategyId = strategyToName(site, draft);
    records.set(twin, { namespace, text, metadata, memoryStrategyId, timestamp });
  }
  return records;
}

/** The token makes a second delivery of the job a no-op, even if the extractor words its facts differently. */
async function store(site: Site, group: Group, records: Map<string, NewRecord>, token: string): Promise<void> {
  if (records.size === 0) return;
  const errors = await persist([...records.values()], (some, attempt) =>
    site.store.createRecords(site.tenant, some, attempt === 0 ? { token } : {}),
  );
  const [error] = errors.values();
  if (error) throw new OperationError("store_refused", `${errors.size} facts were not stored: ${error}.`);

  // The service doesn't consolidate what is written directly.
  const twins = await twinsIn(site, group.namespace, RULES);
  const older = [...records.keys()].flatMap((twin) => twins.get(twin)?.slice(1) ?? []);
  await applyChanges(
    site,
    older.map((record): Change => ({ record, fix: { action: "delete" } })),
  );
}
