import type { Identity } from "@memwarden/namespaces";
import type { Span } from "@opentelemetry/api";
import type { AuditSubject } from "./audit.js";
import { codeOf, messageOf } from "./errors.js";
import type { Runtime } from "./runtime.js";

/** The identity may be what was refused, so it is clipped, and the user appears only as an actor id. */
export function auditRefusal(
  runtime: Runtime,
  { tenant = "", user = "", agent }: Partial<Identity>,
  attempt: string,
  error: unknown,
  span?: Span,
): Promise<void> {
  const subject: AuditSubject = {
    tenant: clip(tenant),
    agent: clip(agent),
    policyHash: runtime.policies.get(tenant)?.hash,
  };
  try {
    subject.actor = runtime.planner(tenant).namespaces.actorId({ tenant, user });
  } catch {
    // Without a known tenant and a user there is no actor to name.
  }
  const details = { attempt, code: codeOf(error), reason: messageOf(error) };
  return runtime.record(subject, { action: "refusal", status: "refused", ...details }, span);
}

function clip(text: unknown): string | undefined {
  return typeof text === "string" && text !== "" ? text.slice(0, 100) : undefined;
}
