import { MemoryError } from "./errors.js";

/** When each unfinished erasure was first asked for. Only a run that begins long enough after that can say `done`. */
export class PendingErasures {
  readonly #requestedAt = new Map<string, Date>();

  /** `actor` is absent for a whole tenant. */
  since(tenant: string, actor: string | undefined, given: string | undefined): Date {
    const remembered = this.#requestedAt.get(key(tenant, actor));
    if (given === undefined) return remembered ?? new Date();
    if (Number.isNaN(Date.parse(given)))
      throw new MemoryError("invalid_options", "`requestedAt` must be an ISO 8601 time.");
    return new Date(given);
  }

  note(tenant: string, actor: string | undefined, requestedAt: Date | undefined): void {
    if (requestedAt) this.#requestedAt.set(key(tenant, actor), requestedAt);
    else this.#requestedAt.delete(key(tenant, actor));
  }

  /** A later write can be extracted later too, so the wait starts again. */
  wrote(tenant: string, actor: string): void {
    if (this.#requestedAt.size === 0) return;
    this.note(tenant, actor, undefined);
    this.note(tenant, undefined, undefined);
  }
}

function key(tenant: string, actor = ""): string {
  return `${tenant}/${actor}`;
}
