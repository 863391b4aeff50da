import { actorFootprint, type ServiceMemory, tenantFootprint } from "@memwarden/namespaces";
import type { Planner } from "../plan/planner.js";
import type { MemoryStore, StoredEvent, StoredRecord } from "../store.js";

export interface Reach {
  /** Lists the whole Memory, to find what deleted strategies and earlier templates left elsewhere. */
  wholeMemory?: boolean;
  /** Takes as this user's the records whose namespace could also be another actor's. */
  includeDoubtful?: boolean;
}

/** What a Memory holds of one user or one tenant, whatever its labels. Erasure and export see the same. */
export interface Holdings {
  /** What can't be found, each as a sentence. Complete once `records` has run to its end. */
  problems(): string[];
  events(): AsyncIterable<StoredEvent>;
  records(): AsyncIterable<StoredRecord>;
}

/** An actor id that the service accepts and Memwarden would hash, so that only another program can have written it. */
const SLASHED_ACTOR = /^(?=.{1,255}$)(?=.*\/)[A-Za-z0-9][\w/-]*(?::[\w/-]+)*$/;

export function tenantHoldings(store: MemoryStore, { policy, namespaces }: Planner, memory: ServiceMemory): Holdings {
  const { tenant } = policy;
  const prefix = namespaces.actorPrefix(tenant);
  const { selectors, holds, gaps } = tenantFootprint(memory, prefix);
  return {
    problems: () => gaps.map(untraced),
    async *events() {
      for (const actorId of await collect(store.listActors(tenant))) {
        if (actorId.startsWith(prefix)) yield* eventsOf(store, tenant, actorId);
      }
    },
    async *records() {
      for (const selector of selectors) {
        for await (const record of store.list(tenant, selector)) if (holds(record)) yield record;
      }
    },
  };
}

export function userHoldings(
  store: MemoryStore,
  { policy, namespaces }: Planner,
  memory: ServiceMemory,
  { user, wholeMemory, includeDoubtful }: Reach & { user: string },
): Holdings {
  const { tenant } = policy;
  const asTyped = namespaces.actorPrefix(tenant) + user;
  const actors = [namespaces.actorId({ tenant, user }), ...(SLASHED_ACTOR.test(asTyped) ? [asTyped] : [])];
  const footprints = actors.map((actorId) => actorFootprint(memory, actorId, wholeMemory));
  const doubtful = new Set<string>();
  const hasEvents = new Map<string, boolean>();

  /** An actor with a `/` in its id is known to exist only by its events. */
  async function provenOwner(claimants: string[]): Promise<string | undefined> {
    const slashed = claimants.filter((actorId) => SLASHED_ACTOR.test(actorId));
    for (const actorId of slashed.sort((a, b) => b.length - a.length)) {
      if (!hasEvents.has(actorId)) hasEvents.set(actorId, !(await eventsOf(store, tenant, actorId).next()).done);
      if (hasEvents.get(actorId)) return actorId;
    }
    return undefined;
  }

  async function settle(record: StoredRecord, claimants: string[]): Promise<boolean> {
    const owner = await provenOwner(claimants);
    if (owner !== undefined) return actors.includes(owner);
    if (!includeDoubtful) doubtful.add(record.namespaces[0] ?? "");
    return includeDoubtful === true;
  }

  return {
    problems: () => [...(footprints[0]?.gaps.map(untraced) ?? []), ...(doubtful.size > 0 ? [inDoubt(doubtful)] : [])],
    async *events() {
      for (const actorId of actors) {
        for await (const event of eventsOf(store, tenant, actorId)) {
          // Noted now, because an erasure deletes the proof.
          hasEvents.set(actorId, true);
          yield event;
        }
      }
    },
    async *records() {
      for (const { selectors, holds, claimants } of footprints) {
        for (const selector of selectors) {
          for await (const record of store.list(tenant, selector)) {
            if (holds(record)) yield record;
            else if (claimants(record).length > 0 && (await settle(record, claimants(record)))) yield record;
          }
        }
      }
    },
  };
}

async function* eventsOf(store: MemoryStore, tenant: string, actorId: string): AsyncGenerator<StoredEvent> {
  for await (const event of store.listEvents(tenant, actorId)) if (event.actorId === actorId) yield event;
}

function untraced(gap: string): string {
  return `${gap} Its records can't be traced to a user, and were left out.`;
}

function inDoubt(namespaces: ReadonlySet<string>): string {
  const [first] = namespaces;
  const where = namespaces.size > 1 ? `${first} and ${namespaces.size - 1} more namespaces` : first;
  return (
    `The records in ${where} may be this user's or another actor's, and were left out. ` +
    "If they are this user's, run again with `--include-doubtful` (`includeDoubtful`)."
  );
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
