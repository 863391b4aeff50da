import { actorFootprint, possibleOwners, type ServiceMemory, tenantFootprint } from "@memwarden/namespaces";
import { codeOf, messageOf } from "../errors.js";
import type { Planner } from "../plan/planner.js";
import type { MemoryStore, StoredEvent, StoredRecord } from "../store.js";
import { inDoubt, NOT_LISTED, tenantInDoubt, underOtherId, untraced } from "./problems.js";
import { namespacesNaming } from "./strays.js";

export interface Reach {
  /** With `false`, looks only where the present templates lead, and not for what was left elsewhere. Default: true. */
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
  const embedded = new RegExp(`[-_]${prefix}`);
  let tenantless: string | undefined;
  let doubtful: string | undefined;
  return {
    problems: () => [
      ...gaps.map(untraced),
      ...(tenantless ? [underOtherId(tenantless)] : []),
      ...(doubtful ? [tenantInDoubt(doubtful)] : []),
    ],
    async *events() {
      for (const actorId of await collect(store.listActors(tenant))) {
        if (actorId.startsWith(prefix)) yield* eventsOf(store, tenant, actorId);
      }
    },
    async *records() {
      for (const selector of selectors) {
        for await (const record of store.list(tenant, selector)) {
          const [namespace = ""] = record.namespaces;
          if (holds(record)) yield record;
          else if (!namespace.includes(":")) tenantless ??= possibleOwners(memory, record)[0];
          // Outside every template, `/user-acme:ann/` is this tenant's, or belongs to one called `user-acme`.
          else if (embedded.test(namespace) && possibleOwners(memory, record).length === 0) doubtful ??= namespace;
        }
      }
    },
  };
}

export function userHoldings(
  store: MemoryStore,
  { policy, namespaces }: Planner,
  memory: ServiceMemory,
  { user, wholeMemory = true, includeDoubtful, maxListed }: Reach & { user: string; maxListed?: number },
): Holdings {
  const { tenant } = policy;
  const asTyped = namespaces.actorPrefix(tenant) + user;
  const actors = [namespaces.actorId({ tenant, user }), ...(SLASHED_ACTOR.test(asTyped) ? [asTyped] : [])];
  const footprints = actors.map((actorId) => actorFootprint(memory, actorId));
  const doubtful = new Set<string>();
  const hasEvents = new Map<string, boolean>();
  // The user's actor id under the other setting of `namespaces.actor`. With a colon, it could be another tenant's.
  const otherId = asTyped === user ? `${tenant}:${user}` : user.includes(":") ? undefined : user;
  const problems = new Set(footprints[0]?.gaps.map(untraced));
  let strays: Promise<string[]> | undefined;

  async function findStrays(): Promise<string[]> {
    try {
      return await namespacesNaming(store, tenant, otherId ? [...actors, otherId] : actors, maxListed);
    } catch (error) {
      problems.add(codeOf(error) === "denied" ? NOT_LISTED : messageOf(error));
      return [];
    }
  }

  async function* listed(): AsyncGenerator<StoredRecord> {
    const seen = new Set<string | undefined>();
    for (const selector of footprints.flatMap(({ selectors }) => selectors)) {
      for await (const record of store.list(tenant, selector)) {
        seen.add(record.namespaces[0]);
        yield record;
      }
    }
    if (!wholeMemory) return;
    // Once is enough, since extraction adds nothing there.
    strays ??= findStrays();
    for (const namespace of await strays) if (!seen.has(namespace)) yield* store.list(tenant, { where: { namespace } });
  }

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

  async function isTheirs(record: StoredRecord): Promise<boolean> {
    const conceivable = possibleOwners(memory, record, 0);
    if (footprints.some(({ holds }) => holds(record))) {
      // What looks like an old partition of `ann` can still prove to be the home of `ann/x`.
      const owner = await provenOwner(conceivable);
      return owner === undefined || actors.includes(owner);
    }
    const claimants = footprints.flatMap((footprint) => footprint.claimants(record));
    if (claimants.length > 0 || (conceivable.includes(asTyped) && actors.includes(asTyped)))
      return settle(record, [...claimants, ...conceivable]);
    if (otherId && conceivable.includes(otherId)) problems.add(underOtherId(otherId));
    return false;
  }

  return {
    problems: () => [...problems, ...(doubtful.size > 0 ? [inDoubt(doubtful)] : [])],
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
      for await (const record of listed()) if (await isTheirs(record)) yield record;
    },
  };
}

async function* eventsOf(store: MemoryStore, tenant: string, actorId: string): AsyncGenerator<StoredEvent> {
  for await (const event of store.listEvents(tenant, actorId)) if (event.actorId === actorId) yield event;
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
