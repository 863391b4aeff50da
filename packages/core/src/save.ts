import type { Turn } from "@memwarden/gates";
import type { Identity } from "@memwarden/namespaces";
import type { Span } from "@opentelemetry/api";
import type { SaveDetails } from "./audit.js";
import type { History } from "./plan/history.js";
import type { Admission, Planner } from "./plan/planner.js";
import type { Runtime } from "./runtime.js";
import { turnAttributes } from "./telemetry.js";

export interface SaveResult extends Omit<SaveDetails, "action" | "status"> {
  /** `queued` means that the turn is safe in the outbox. */
  status: "saved" | "skipped" | "queued";
}

/** A write that the policy admitted, and the step that stores it. */
export interface Prepared {
  admission: Admission;
  store?(signal: AbortSignal): Promise<Partial<SaveResult>>;
}

export function prepareSave(
  runtime: Runtime,
  planner: Planner,
  identity: Identity,
  turn: Turn,
  history: History,
  span: Span,
): Prepared {
  const plan = planner.plan(identity, turn, { history });
  if (span.isRecording()) span.setAttributes(turnAttributes(turn, planner.gate.trajectory(turn).length));
  const reported = (turn.replyType ?? turn.note ?? turn.notable ?? undefined) !== undefined;
  if (reported) runtime.meters.add("memory.self_reports", { tenant: identity.tenant });
  if (plan.writes.length === 0) return { admission: plan };

  return {
    admission: plan,
    async store(signal) {
      const text = await plan.withSharedText?.();
      const writes = plan.writes.map((write) => (text?.vouched && write.pool === "shared" ? text.write : write));
      signal.throwIfAborted();
      const { status, shared, fellBack } = await runtime.delivery.deliver(writes, signal);
      return {
        status,
        ...(shared && { shared }),
        ...(text?.vouched === false && { failedClosed: text.reason }),
        ...(fellBack && { fellBack }),
        ...(plan.trimmed && { trimmed: true }),
      };
    },
  };
}
