import { LRUCache } from "lru-cache";
import { hasSameContent, onOccasion } from "./plan/tokens.js";
import type { MemoryStore, Write } from "./store.js";

const REMEMBERED = 20_000;
const HOUR_MS = 3_600_000;

/**
 * Tells a retry from the same words said again, for a turn that has neither an id nor a place: it is a retry only if
 * it equals the conversation's latest save. A store that keeps positions knows that for every process.
 */
export class Retries {
  /** The token of each recent conversation's latest save. */
  readonly #latest = new LRUCache<string, string>({ max: REMEMBERED });
  readonly #used = new LRUCache<string, true>({ max: REMEMBERED });
  readonly #requestedAt = new LRUCache<string, Date>({ max: REMEMBERED });

  /** When a request to forget was first made, if this is a retry of it. */
  earlierAttempt(requestId: string, now: Date): Date | undefined {
    const first = this.#requestedAt.get(requestId);
    this.#requestedAt.set(requestId, first ?? now);
    return first;
  }

  /** `write` bears the content's token. Leave `store` out while writes wait in an outbox, which it hasn't seen. */
  async tokenFor(write: Write, store: MemoryStore | undefined, signal: AbortSignal): Promise<string> {
    const { tenant, actorId, sessionId, token: content } = write;
    const position = await store?.position?.(tenant, actorId, sessionId, { signal });
    const latest = position ?? this.#latest.get(`${tenant}/${actorId}/${sessionId}`);
    if (latest && hasSameContent(latest, content)) return latest;
    // The hour is in both, so that a token that the store still knows from long ago is not given again.
    const hour = Math.floor(Date.now() / HOUR_MS);
    if (position !== undefined) return onOccasion(content, position || hour);
    // Counted, and not random, so that another process gives a retry the same token.
    for (let times = 0; ; times++) {
      const token = onOccasion(content, [hour, times]);
      if (this.#used.has(token)) continue;
      this.#used.set(token, true);
      this.saved(write, token);
      return token;
    }
  }

  saved({ tenant, actorId, sessionId }: Write, token: string): void {
    this.#latest.set(`${tenant}/${actorId}/${sessionId}`, token);
  }

  /** After a deletion, the same words are a new turn. With no actor, that holds for the whole tenant. */
  deleted(tenant: string, actorId?: string): void {
    const owner = actorId === undefined ? `${tenant}/` : `${tenant}/${actorId}/`;
    for (const key of [...this.#latest.keys()]) if (key.startsWith(owner)) this.#latest.delete(key);
  }
}
