import { MemoryError } from "./errors.js";

const WRITTEN_SINCE = Symbol("written since");

/** When each unfinished erasure was first asked for. Only a run that begins long enough after that can say `done`. */
export class PendingErasures {
  readonly #requestedAt = new Map<string, Date | typeof WRITTEN_SINCE>();

  /** Nothing if the wait starts now. `actor` is absent for a whole tenant. */
  since(tenant: string, actor: string | undefined, given: string | undefined): Date | undefined {
    const time = given === undefined ? undefined : Date.parse(given);
    // Date.parse also reads "1" and "May 5", as long-past dates that would end the wait at once.
    if (time !== undefined && (Number.isNaN(time) || !/^\d{4}-\d\d-\d\dT.+(?:Z|[+-]\d\d:?\d\d)$/i.test(`${given}`))) {
      throw new MemoryError("invalid_options", "`requestedAt` must be a time such as 2027-01-31T09:30:00Z.");
    }
    const remembered = this.#requestedAt.get(key(tenant, actor));
    if (remembered === WRITTEN_SINCE) return undefined;
    return time === undefined || (remembered && remembered.getTime() > time) ? remembered : new Date(time);
  }

  note(tenant: string, actor: string | undefined, requestedAt: Date | undefined): void {
    if (requestedAt) this.#requestedAt.set(key(tenant, actor), requestedAt);
    else this.#requestedAt.delete(key(tenant, actor));
  }

  /** A later write can be extracted later too, so the wait starts again. */
  wrote(tenant: string, actor: string): void {
    if (this.#requestedAt.size === 0) return;
    for (const pending of [key(tenant, actor), key(tenant)]) {
      if (this.#requestedAt.has(pending)) this.#requestedAt.set(pending, WRITTEN_SINCE);
    }
  }
}

function key(tenant: string, actor = ""): string {
  return `${tenant}/${actor}`;
}
