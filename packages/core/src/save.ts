import { type Caller, type Labels, personalAddress, tightenLabels } from "@memwarden/namespaces";
import type { Span } from "@opentelemetry/api";
import type { SaveDetails } from "./audit.js";
import { saidIn } from "./erasures.js";
import { forgetLateRecords, saidBefore } from "./late-records.js";
import { deleteRecords, type OwnRecord, ownRecords } from "./own-records.js";
import type { Admission } from "./plan/admit.js";
import type { SavePlan } from "./plan/plan-save.js";
import { asksByWords, namesRecords, retracted } from "./plan/retraction.js";
import type { Withheld } from "./plan/statements.js";
import { withTokens } from "./plan/tokens.js";
import type { Runtime } from "./runtime.js";
import type { Bound } from "./session/context.js";
import type { Write } from "./store.js";
import { addCount } from "./telemetry.js";

export interface SaveResult extends Omit<SaveDetails, "action" | "status"> {
  /** `queued` means that the turn is safe in the outbox. */
  status: "saved" | "skipped" | "queued";
}

/** What the policy decided, and the step that changes the store, if there is anything to change. */
export interface Prepared {
  admission: Pick<Admission, "decision" | "labels">;
  withheld: Withheld;
  /** The conversation, where only the plan knows it. */
  sessionId?: string;
  store?(signal: AbortSignal): Promise<Partial<SaveResult>>;
}

export function prepareSave(runtime: Runtime, bound: Bound, plan: SavePlan, span: Span): Prepared {
  const { planner, caller } = bound;
  const { writes, sessionId, withheld, retraction, turn } = plan;
  span.setAttributes({ trajectory_steps: turn.steps, has_note: turn.hasNote, notable_execution: turn.notable });
  if (turn.reported) addCount("memory.self_reports", { tenant: caller.identity.tenant });
  const prepared = { admission: plan, withheld, sessionId };
  if (!retraction)
    return { ...prepared, ...(writes.length > 0 && { store: (signal) => deliver(runtime, plan, signal) }) };

  return {
    ...prepared,
    async store(signal) {
      const now = new Date(writes[0]?.timestamp ?? Date.now());
      const first = retraction.requestId ? runtime.retries.earlierAttempt(retraction.requestId, now) : undefined;
      if (asksByWords(retraction)) forgetLateRecords(runtime, bound, retraction, first ?? now);
      // Chosen before the turn is stored, so that none of its own records is among them, and deleted after.
      const held = namesRecords(retraction) ? await ownRecords(runtime, planner, caller, { signal }) : [];
      const { records, replaced, ignored } = retracted(retraction, first ? saidBefore(first, held) : held);
      const stricter = { ...plan, writes: underLabelsOf(replaced, caller, writes) };
      const result = writes.length > 0 ? await deliver(runtime, stricter, signal) : {};
      await deleteRecords(
        runtime,
        records.map(({ stored }) => stored),
        signal,
      );
      return {
        ...result,
        ...(namesRecords(retraction) && { deleted: records.length }),
        ...(ignored > 0 && { ignoredIds: ignored }),
        ...(retraction.everything && { asksForErasure: true }),
      };
    },
  };
}

/** A correction is no more widely readable than the records that it replaces. */
function underLabelsOf(replaced: OwnRecord[], caller: Caller, writes: Write[]): Write[] {
  if (replaced.length === 0) return writes;
  const held = replaced.map(({ labels }) => labels);
  return writes.flatMap((write) => {
    if (write.pool === "shared") return held.some((labels) => labels.data_classification === "restricted") ? [] : write;
    const { audience: _, agent_id: __, ...labels } = write.metadata;
    return { ...write, ...personalAddress(caller, tightenLabels(caller, labels as Labels, held)) };
  });
}

async function deliver(runtime: Runtime, plan: SavePlan, signal: AbortSignal): Promise<Partial<SaveResult>> {
  const { writes, failedClosed, trimmed } = plan;
  runtime.erasures.beforeWrite(saidIn(writes[0] as Write));
  const token = await tokenOf(runtime, plan, signal);
  signal.throwIfAborted();
  const { status, shared, fellBack } = await runtime.delivery.deliver(withTokens(writes, token), signal);
  return {
    status,
    ...(shared && { shared }),
    ...(failedClosed && { failedClosed }),
    ...(fellBack && { fellBack }),
    ...(trimmed && { trimmed }),
  };
}

/** A retry has the same id, or the same place after `earlier`, or, with neither, equals the latest save. */
async function tokenOf(
  { retries, options, openStore }: Runtime,
  { writes, token }: SavePlan,
  signal: AbortSignal,
): Promise<string> {
  const write = writes.findLast(({ pool }) => pool === "personal") as Write;
  if (!token) return retries.tokenFor(write, options.outbox ? undefined : await openStore(), signal);
  retries.saved(write, token);
  return token;
}
