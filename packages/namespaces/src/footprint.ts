import type { RecordSelector, ServiceMemory, ServiceRecord } from "./service.js";
import { locate, shelvesOf } from "./strategies.js";
import { anchor, covers, settledPath } from "./templates.js";

/** Everything that a Memory holds under some actors, whatever its labels: for erasure, export and sweeps. */
export interface Footprint {
  selectors: RecordSelector[];
  /** Call it on every record that comes back. */
  holds(record: ServiceRecord): boolean;
  /** Strategies whose records can't be traced to an actor. */
  gaps: string[];
}

/** One actor's records, in every strategy and partition. */
export function actorFootprint(memory: ServiceMemory, actorId: string): Footprint {
  const shelves = shelvesOf(memory).filter(({ template }) => template.variables.includes("actorId"));
  const anchors = shelves.flatMap(({ template }) => anchor(template, { actorId }) ?? []);
  // Where the actor comes after another variable, only a wider listing finds the records.
  const places = shelves.map(({ template }) => anchor(template, { actorId }) ?? subtree(settledPath(template, {})));

  // A record written under an earlier template fits no shelf. Below the actor's path it is the actor's, unless it may
  // belong to a longer actor id with a `/` in it, which Memwarden never writes.
  const leftBehind = (record: ServiceRecord): boolean => {
    const namespace = record.namespaces?.[0] ?? "";
    return anchors.some((where) => {
      if (!covers(where, { namespace })) return false;
      const below = "namespacePath" in where ? namespace.slice(where.namespacePath.length) : "";
      return record.metadata?.audience !== undefined || /^(sessions\/[^/]+\/)?$/.test(below);
    });
  };
  return {
    selectors: widest(places),
    holds(record) {
      const placement = locate(memory, record);
      return placement ? placement.variables.actorId === actorId : leftBehind(record);
    },
    gaps: untraceable(memory),
  };
}

/** The records of every actor whose id begins with `actorPrefix`. With no prefix, the whole Memory. */
export function tenantFootprint(memory: ServiceMemory, actorPrefix: string): Footprint {
  if (actorPrefix === "") return { selectors: [{ where: subtree("/") }], holds: () => true, gaps: [] };
  const shelves = shelvesOf(memory).filter(({ template }) => template.variables.includes("actorId"));
  const beginnings = shelves.map(({ template }) => template.text.split("{actorId}")[0] + actorPrefix);
  return {
    // Whether a path may end inside a segment is not documented, so the tenant's prefix is checked here.
    selectors: widest(shelves.map(({ template }) => subtree(settledPath(template, {})))),
    holds(record) {
      const placement = locate(memory, record);
      if (placement) return placement.variables.actorId?.startsWith(actorPrefix) ?? false;
      return beginnings.some((beginning) => record.namespaces?.[0]?.startsWith(beginning));
    },
    gaps: untraceable(memory),
  };
}

function subtree(path: string): RecordSelector["where"] {
  return { namespacePath: path || "/" };
}

function widest(places: RecordSelector["where"][]): RecordSelector[] {
  const needed = places.filter((place, at) =>
    places.every((other, otherAt) => !covers(other, place) || (covers(place, other) && at <= otherAt)),
  );
  return needed.map((where) => ({ where }));
}

function untraceable(memory: ServiceMemory): string[] {
  return shelvesOf(memory)
    .filter(({ template }) => !template.variables.includes("actorId"))
    .map(({ type, strategyName }) => `The ${type} namespace of strategy \`${strategyName}\` has no {actorId}.`);
}
