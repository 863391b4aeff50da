import type { StoredEvent } from "@memwarden/core";
import { collect, must, type Rig, type StoreCheck } from "./rig.js";

const LABEL_KEYS = ["memory_scope", "data_classification"] as const;

function kindsOf({ policy }: Rig): string[] {
  return Object.values(policy.store.strategies).map(({ kind }) => kind);
}

export const TURN_CHECKS: StoreCheck[] = [
  {
    name: "describe gives every strategy of the policy, with its id",
    async run({ store, tenant, policy }): Promise<undefined> {
      const { strategies = [] } = await store.describe(tenant);
      for (const name of Object.keys(policy.store.strategies)) {
        const isThere = strategies.some((strategy) => strategy.name === name && strategy.strategyId);
        must(isThere, `the Memory has no strategy \`${name}\`; on AgentCore, run \`memwarden apply\``);
      }
    },
  },
  {
    name: "a tenant that the store was not opened for is an error with a code",
    async run({ store, speaker }): Promise<undefined> {
      const code = await store.describe(speaker).then(
        () => undefined,
        (error: { code?: unknown }) => error.code,
      );
      must(code === "not_found", "`describe` must reject with the code `not_found`");
    },
  },
  {
    name: "a call whose signal is aborted rejects",
    async run(rig): Promise<undefined> {
      const { selector } = await rig.shelf("-aborted");
      const request = { ...selector, query: "tea", topK: 1 };
      const [answer] = await Promise.allSettled([
        rig.store.search(rig.tenant, request, { signal: AbortSignal.abort() }),
      ]);
      must(answer.status === "rejected", "`search` answered, though its signal was aborted");
    },
  },
  {
    name: "a turn becomes records that its user recalls, under its labels",
    async run(rig) {
      if (kindsOf(rig).every((kind) => kind === "self_managed")) return "only your own worker extracts records";
      const { write, identity } = await rig.shelf();
      rig.lastWriteAt = Date.now();
      await rig.store.write(write);
      // A retry must be accepted too.
      await rig.store.write(write);
      await rig.eventually(async () => {
        const { records, problems } = await rig.memory.session(identity).list();
        must(problems.length === 0, problems[0] ?? "");
        must(records.length > 0, "no record was extracted from the turn");
        for (const key of LABEL_KEYS) {
          const isKept = records.every(({ labels }) => labels[key] === write.metadata[key]);
          must(isKept, `an extracted record lacks the turn's \`${key}\``);
        }
      }, rig.store.extractionLagMs);
      return undefined;
    },
  },
  {
    name: "an event is stored once under its token, listed, and deleted",
    async run(rig): Promise<undefined> {
      const { store, tenant } = rig;
      const { write } = await rig.shelf();
      const { actorId, sessionId, messages } = write;
      const later = { ...write, messages: messages.slice(0, 1), token: [...write.token].reverse().join("") };
      const events = (count: number): Promise<StoredEvent[]> =>
        rig.eventually(async () => {
          const found = await collect(store.listEvents(tenant, actorId, { sessionId }));
          must(found.length === count, `\`listEvents\` gave ${found.length} events, not ${count}`);
          return found;
        });

      rig.lastWriteAt = Date.now();
      for (const one of [write, write, later]) await store.write(one, { operation: "event" });
      const stored = (await events(2)).find((event) => event.messages.length === messages.length);
      const isWhole = messages.every(
        ({ role, text }, at) => stored?.messages[at]?.role === role && stored.messages[at].text === text,
      );
      must(stored && isWhole, "the event's messages changed");
      await rig.eventually(async () => {
        for await (const actor of store.listActors(tenant)) if (actor === actorId) return;
        throw new Error("`listActors` left out an actor that has events");
      });
      await store.deleteEvent(tenant, stored);
      await events(1);
    },
  },
];
