import type { Message } from "@memwarden/core";
import {
  collect,
  type ExtractionJob,
  fill,
  plainName,
  type Shelf,
  STRICT_KEYS,
  storedVariable,
} from "@memwarden/core/internal";
import type { Site } from "../site.js";

/** The part of a job that was written under one set of labels, to one partition. */
export interface Group {
  namespace: string;
  labels: Record<string, string>;
  messages: Message[];
  history: Message[];
}

/**
 * A payload carries no labels, so each message takes them from the stored event that holds it. Messages under
 * different labels are extracted apart, as the built-in strategies do. One whose event was erased is in no group.
 */
export async function groupsOf({ store, tenant }: Site, shelf: Shelf, job: ExtractionJob): Promise<Group[]> {
  const { actorId, sessionId } = job;
  const kept = [...STRICT_KEYS, ...shelf.strictKeys, ...shelf.inferredKeys];
  const groups = new Map<string, Pick<Group, "namespace" | "labels"> & { said: Set<string> }>();
  const events = await collect(store.listEvents(tenant, actorId, { sessionId }));

  for (const { metadata, messages } of events.sort((a, b) => a.timestamp.getTime() - b.timestamp.getTime())) {
    const entries = Object.entries(metadata).filter(([, value]) => value !== "");
    const variables = Object.fromEntries(entries.map(([label, value]) => [plainName(label), storedVariable(value)]));
    const namespace = fill(shelf.template, { ...variables, actorId, sessionId });
    // As in the service, a write that lacks a partition's value gives no record.
    if (namespace.includes("{")) continue;
    const key = JSON.stringify([namespace, ...[...STRICT_KEYS, ...shelf.strictKeys].map((label) => metadata[label])]);
    const said = groups.get(key)?.said ?? new Set();
    for (const message of messages) said.add(keyOf(message));
    groups.set(key, { namespace, labels: Object.fromEntries(entries.filter(([label]) => kept.includes(label))), said });
  }

  return [...groups.values()]
    .map(({ said, ...place }) => {
      const own = (messages: Message[]): Message[] => messages.filter((message) => said.has(keyOf(message)));
      return { ...place, messages: own(job.messages), history: own(job.history) };
    })
    .filter(({ messages }) => messages.length > 0);
}

function keyOf({ role, text }: { role: string; text: string }): string {
  return `${role} ${text}`;
}
