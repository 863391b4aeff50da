import { digest } from "./digest.js";
import { ServiceError } from "./errors.js";
import type { Fault, FaultKind, SentRequest, Switches } from "./options.js";

/** Requests a second for one account. Other operations have 20. */
const ACCOUNT_RATES: Record<string, number> = {
  IngestData: 10,
  CreateEvent: 200,
  ListEvents: 200,
  RetrieveMemoryRecords: 30,
  ListMemoryRecords: 30,
  CreateMemory: 3,
  UpdateMemory: 3,
  DeleteMemory: 3,
  ListMemories: 5,
  GetMemory: 50,
  ApplyGuardrail: Number.POSITIVE_INFINITY,
};

function sessionRate({ operation, input }: SentRequest): number | undefined {
  if (operation === "ListEvents") return 20;
  if (operation === "DeleteEvent") return 5;
  if (operation !== "IngestData" && operation !== "CreateEvent") return undefined;
  const payload = input.payload ?? input.source?.inline?.payload;
  return Array.isArray(payload) && payload.some((item) => item?.conversational) ? 5 : 10;
}

/** The switches in force: the clock, denials, quotas and faults. */
export class Conditions {
  switches: Switches = {};
  #strikes = new Map<Fault, number>();
  #draws = 0;
  /** When each token bucket will be full again. */
  #fullAt = new Map<string, number>();

  set(changes: Switches): void {
    this.switches = { ...this.switches, ...changes };
    if ("faults" in changes || "seed" in changes) {
      this.#strikes.clear();
      this.#draws = 0;
    }
    if ("quotas" in changes || "now" in changes) this.#fullAt.clear();
  }

  now(): number {
    return (this.switches.now ?? Date.now)();
  }

  seconds(): number {
    return this.now() / 1000;
  }

  /** Throws what the service would answer before it looks at the request. */
  admit(request: SentRequest): void {
    const { operation } = request;
    const { deny } = this.switches;
    const runtime = operation === "ApplyGuardrail";
    if (typeof deny === "function" ? deny(request) : deny?.includes(operation)) {
      const action = `${runtime ? "bedrock" : "bedrock-agentcore"}:${operation}`;
      throw new ServiceError("AccessDeniedException", `User is not authorized to perform: ${action}`);
    }
    if (this.strike("throttle", operation) || !this.#withinQuota(request)) {
      throw new ServiceError(runtime ? "ThrottlingException" : "ThrottledException", "Rate exceeded.");
    }
    if (this.strike("server_error", operation)) {
      throw new ServiceError(runtime ? "InternalServerException" : "ServiceException", "An injected fault.");
    }
  }

  /** The fault of this kind that strikes now, if one does. */
  strike(kind: FaultKind, operation?: string): Fault | undefined {
    return this.switches.faults?.find((fault) => {
      if (fault.kind !== kind || (operation && fault.operations?.includes(operation) === false)) return false;
      const strikes = this.#strikes.get(fault) ?? 0;
      if (strikes >= (fault.times ?? Number.POSITIVE_INFINITY) || this.#draw() >= (fault.rate ?? 1)) return false;
      this.#strikes.set(fault, strikes + 1);
      return true;
    });
  }

  mayExtract(tokens: number): boolean {
    const limit = this.switches.extractionTokensPerMinute;
    return limit === undefined || this.#take([["extraction", tokens / limit]], 60_000);
  }

  #draw(): number {
    return Number.parseInt(digest(this.switches.seed ?? 0, this.#draws++).slice(0, 8), 16) / 2 ** 32;
  }

  #withinQuota(request: SentRequest): boolean {
    const { quotas } = this.switches;
    if (!quotas) return true;
    const { operation, input } = request;
    const rate = (quotas === true ? undefined : quotas[operation]) ?? ACCOUNT_RATES[operation] ?? 20;
    const shares: [string, number][] = [[operation, 1 / rate]];
    const perSession = input.sessionId && sessionRate(request);
    if (perSession) shares.push([digest(operation, input.memoryId, input.actorId, input.sessionId), 1 / perSession]);
    return this.#take(shares, 1000);
  }

  /** Takes a share of each bucket, or of none. A bucket holds one period's allowance. */
  #take(shares: [bucket: string, share: number][], periodMs: number): boolean {
    const now = this.now();
    const debts = shares.map(([bucket, share]) => {
      return { bucket, ms: Math.max((this.#fullAt.get(bucket) ?? 0) - now, 0) + share * periodMs };
    });
    // The margin absorbs rounding in sums of thirds.
    if (debts.some(({ ms }) => ms > periodMs + 0.1)) return false;
    for (const { bucket, ms } of debts) this.#fullAt.set(bucket, now + ms);
    if (this.#fullAt.size > 10_000) this.#fullAt = new Map([...this.#fullAt].filter(([, at]) => at > now));
    return true;
  }
}
