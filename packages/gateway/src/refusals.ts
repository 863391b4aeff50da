import { type AuditDetails, type AuditSubject, auditEvent, type Identity } from "@memwarden/core";
import { actorId, Meters, messageOf } from "@memwarden/core/internal";
import type { GatewayError } from "./errors.js";
import type { Service } from "./service.js";

/** For each tenant and code. Anyone can send a bad token, and must not be able to fill the disk with it. */
const WRITTEN_A_SECOND = 100;

/** Audits what the gateway refuses before the library sees it. */
export class Refusals {
  readonly #service: Pick<Service, "memory" | "audit" | "log">;
  readonly #meters = new Meters();
  readonly #tallies = new Map<string, { tenant?: string; code: string; count: number }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(service: Pick<Service, "memory" | "audit" | "log">) {
    this.#service = service;
  }

  /** `identity` is only ever one that was verified. */
  async record(attempt: string, { code, message: reason }: GatewayError, identity?: Identity): Promise<void> {
    const subject = this.#subjectOf(identity);
    const details = { action: "refusal", status: "refused", attempt, code, reason } as const;
    this.#meters.count(auditEvent(subject, details));

    const key = `${subject.tenant}/${code}`;
    const tally = this.#tallies.get(key) ?? { tenant: subject.tenant, code, count: 0 };
    this.#tallies.set(key, tally);
    this.#timer ??= setTimeout(() => this.flush(), 1000).unref();
    if (++tally.count <= WRITTEN_A_SECOND) await this.#write(subject, details);
  }

  /** Writes the number of refusals that got no event of their own. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const floods = [...this.#tallies.values()].filter(({ count }) => count > WRITTEN_A_SECOND);
    this.#tallies.clear();
    for (const { tenant, code, count } of floods) {
      const counts = { [code]: count - WRITTEN_A_SECOND };
      await this.#write({ tenant }, { action: "operation", status: "done", operation: "further_refusals", counts });
    }
  }

  #subjectOf(identity?: Identity): AuditSubject {
    const policy = identity && this.#service.memory.policies.get(identity.tenant);
    if (!identity || !policy) return {};
    const { tenant, user, agent } = identity;
    return { tenant, actor: actorId(policy, tenant, user), agent: agent.slice(0, 100), policyHash: policy.hash };
  }

  async #write(subject: AuditSubject, details: AuditDetails): Promise<void> {
    const event = auditEvent(subject, details);
    try {
      await this.#service.audit?.(event);
    } catch (error) {
      this.#service.log(`An audit event could not be written (${messageOf(error)}): ${JSON.stringify(event)}`);
    }
  }
}
