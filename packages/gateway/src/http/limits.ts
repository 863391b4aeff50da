import type { IncomingMessage } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import getRawBody from "raw-body";
import { GatewayError } from "../errors.js";

export interface TenantLimits {
  /** Default: 32 MiB, which holds a long history with its images. */
  bodyBytes?: number;
  /** For one tenant on one replica. Default: 2,000. */
  requestsPerSecond?: number;
}

export interface LimitOptions extends TenantLimits {
  tenants?: Record<string, TenantLimits>;
}

const DEFAULTS = { bodyBytes: 32 * 1024 * 1024, requestsPerSecond: 2000 };
const UTF8 = new TextDecoder("utf-8", { fatal: true });

export class Limits {
  readonly #options: LimitOptions;
  /** It only counts: each tenant's count is held against that tenant's own limit. */
  readonly #counter = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 1 });

  constructor(options: LimitOptions = {}) {
    const given = [options, ...Object.values(options.tenants ?? {})].flatMap((one) => [
      one.bodyBytes,
      one.requestsPerSecond,
    ]);
    if (!given.every((limit) => limit === undefined || (Number.isInteger(limit) && limit > 0))) {
      throw new GatewayError("invalid_options", "A limit must be a whole number, 1 or more.");
    }
    this.#options = options;
  }

  async admit(tenant: string, requests = 1): Promise<void> {
    const limit = this.#limit(tenant, "requestsPerSecond");
    if ((await this.#counter.consume(tenant, requests)).consumedPoints <= limit) return;
    throw new GatewayError("rate_limited", `This tenant may send ${limit} requests a second. Try again in a second.`);
  }

  /** A declared length that is too large is refused unread, and a stream as soon as it passes the limit. */
  async readJson(tenant: string, request: IncomingMessage): Promise<unknown> {
    const limit = this.#limit(tenant, "bodyBytes");
    const bytes = await getRawBody(request, { limit, length: request.headers["content-length"] }).catch((error) => {
      throw error.status === 413
        ? new GatewayError("body_too_large", `A request's body holds at most ${limit} bytes.`)
        : new GatewayError("invalid_request", "The body was cut short.");
    });
    try {
      return bytes.length === 0 ? {} : JSON.parse(UTF8.decode(bytes));
    } catch {
      throw new GatewayError("invalid_request", "The body must be JSON, in UTF-8 and not compressed.");
    }
  }

  #limit(tenant: string, name: keyof TenantLimits): number {
    return this.#options.tenants?.[tenant]?.[name] ?? this.#options[name] ?? DEFAULTS[name];
  }
}
