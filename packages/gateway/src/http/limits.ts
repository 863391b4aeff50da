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
/** A byte can open a list, which takes a hundred in memory: 32 MiB of them would exhaust the heap. */
const MOST_VALUES = 1_000_000;
/** Inside strings too, where arguments and results hold JSON that is parsed later. */
const BEFORE_A_VALUE = /[[{,]|\\u00(?:[57]b|2c)/gi;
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
    if (hasTooManyValues(bytes)) {
      const problem = `A request's body holds at most ${MOST_VALUES} values, counted as commas and opening brackets.`;
      throw new GatewayError("body_too_large", problem);
    }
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

function hasTooManyValues(bytes: Buffer): boolean {
  if (bytes.length <= MOST_VALUES) return false;
  let count = 0;
  for (const _ of bytes.toString("latin1").matchAll(BEFORE_A_VALUE)) if (++count > MOST_VALUES) return true;
  return false;
}
