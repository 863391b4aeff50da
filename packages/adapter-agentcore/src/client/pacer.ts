import { StoreError } from "../errors.js";

/** A little over a second, so that requests which leave on time don't arrive early. */
const SECOND_MS = 1015;

export interface Limits {
  name: string;
  perSecond: number;
  perSession?: number;
  /** A request that would wait longer than this is refused at once. */
  maxWaitMs: number;
}

interface Waiter {
  session: string | undefined;
  go(): void;
}

/**
 * Keeps requests under a quota in every one-second window. AWS doesn't say how it counts,
 * and what passes a sliding window also passes a token bucket or a fixed window.
 */
export class Pacer {
  readonly #limits: Limits;
  readonly #slots: number;
  readonly #windowMs: number;
  readonly #sent: { at: number; session: string | undefined }[] = [];
  #waiting: Waiter[] = [];
  #timer: NodeJS.Timeout | undefined;
  #refusedAt = Number.NEGATIVE_INFINITY;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#slots = Math.ceil(limits.perSecond);
    // A share such as 2.5 a second becomes 3 in 1.2 seconds.
    this.#windowMs = (SECOND_MS * this.#slots) / limits.perSecond;
  }

  /** Takes a slot only if nobody waits for one and less than `share` of the quota is in use. */
  takeSpare(session: string, share: number): boolean {
    const now = this.#expire();
    if (this.#waiting.length > 0 || now - this.#refusedAt < SECOND_MS) return false;
    return this.#sent.length < this.#slots * share && this.#take(session, now);
  }

  /** The service said 429, so others use the quota too and nothing is spare for now. */
  noteRefusal(): void {
    this.#refusedAt = performance.now();
  }

  /** Waits for a slot. A retry has waited once already, so it goes first. */
  async wait(session: string | undefined, signal: AbortSignal, isRetry: boolean): Promise<void> {
    signal.throwIfAborted();
    if (this.#waiting.length === 0 && this.#take(session, this.#expire())) return;
    const { name, perSecond, maxWaitMs } = this.#limits;
    if (!isRetry && this.#waiting.length >= (maxWaitMs / this.#windowMs) * this.#slots) {
      const queue = `${this.#waiting.length} requests already wait for ${name}, which takes ${perSecond} a second`;
      throw new StoreError("overloaded", `${queue}. Nothing was sent. Slow down, or for writes use an outbox.`);
    }
    await new Promise<void>((go, reject) => {
      const waiter = { session, go };
      this.#waiting[isRetry ? "unshift" : "push"](waiter);
      signal.addEventListener("abort", () => {
        this.#waiting = this.#waiting.filter((other) => other !== waiter);
        reject(signal.reason);
        this.#release();
      });
      this.#release();
    });
  }

  /** A timer runs only while somebody waits, so an idle process can exit. */
  #release(): void {
    const now = this.#expire();
    this.#waiting = this.#waiting.filter((waiter) => {
      if (!this.#take(waiter.session, now)) return true;
      waiter.go();
      return false;
    });
    clearTimeout(this.#timer);
    const [oldest] = this.#sent;
    if (oldest && this.#waiting.length > 0) {
      this.#timer = setTimeout(() => this.#release(), oldest.at + this.#windowMs - now);
    }
  }

  #take(session: string | undefined, now: number): boolean {
    if (this.#sent.length >= this.#slots) return false;
    const { perSession = Number.POSITIVE_INFINITY } = this.#limits;
    if (session && this.#sent.filter((sent) => sent.session === session).length >= perSession) return false;
    this.#sent.push({ at: now, session });
    return true;
  }

  #expire(): number {
    const now = performance.now();
    while (this.#sent[0] && now - this.#sent[0].at >= this.#windowMs) this.#sent.shift();
    return now;
  }
}
