import {
  type AgentCoreStoreOptions,
  applyMemories,
  createAgentCoreStore,
  StoreError,
} from "@memwarden/adapter-agentcore";
import pRetry from "p-retry";
import { Conditions } from "./conditions.js";
import { digest } from "./digest.js";
import { ACCOUNT, REGION } from "./model.js";
import type { LocalServiceOptions } from "./options.js";
import { type LocalService, openService } from "./service.js";
import { namespacesNaming, purge } from "./storage/upkeep.js";
import { createDispatch } from "./wire/dispatch.js";
import { clientConfigFor, type LocalClientConfig } from "./wire/in-process.js";

type MemoryStore = ReturnType<typeof createAgentCoreStore>;
type TenantLayout = Parameters<MemoryStore["open"]>[0][number];

/** The lag to report when extraction waits for `flush()`: about what AgentCore's can be. */
const UNBOUNDED_LAG_MS = 15 * 60_000;
const SDK_NOTICE_OFF = "AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED";
const OWN_MEMORY = /^local_\w+_[\w-]{12}$/;
const ROLE_ARN = `arn:aws:iam::${ACCOUNT}:role/local`;
const STREAM_ARN = `arn:aws:kinesis:${REGION}:${ACCOUNT}:stream/local`;

export interface LocalStoreOptions extends LocalServiceOptions {
  /** Name Memories as `store.memory` does in this environment. By default each tenant has one of its own. */
  environment?: string;
  /** Provision Memories with a record stream, for `service.on("stream")`. */
  stream?: boolean;
  /** The adapter's own settings. Its pacing is off unless this asks for it. */
  adapter?: Pick<
    AgentCoreStoreOptions,
    "pace" | "deadlineMs" | "requestTimeoutMs" | "attempts" | "guardrailDeadlineMs"
  >;
}

export interface LocalStore extends MemoryStore {
  service: LocalService;
  clientConfig: LocalClientConfig;
  /** The names of the Memories in the file that are no tenant's own, if it holds only such: a server's, usually. */
  foreignMemories(): string[];
  purge(tenant: string, owns: (actorId: string) => boolean): Promise<void>;
}

/** The AgentCore adapter and the AWS SDK, talking to the local service in this process. */
export async function createLocalStore(options: LocalStoreOptions): Promise<LocalStore> {
  const { environment, stream, adapter, ...serviceOptions } = options ?? {};
  const { service, context } = openService(serviceOptions);
  const { clientConfig } = service;
  const naming = {
    environment: environment ?? "local",
    memoryName: environment === undefined ? ownMemory : (layout: TenantLayout) => listedMemory(layout, environment),
  };
  const store = quietly(() => createAgentCoreStore({ pace: false, ...adapter, ...naming, clientConfig }));

  // Provisioning is not the traffic under test, so it meets no switch and no listener.
  const conditions = new Conditions();
  conditions.set({ now: () => context.conditions.now() });
  const backstage = clientConfigFor(createDispatch({ ...context, conditions, emit() {} }, () => {}));
  const target = { ...naming, clientConfig: backstage, pace: false, executionRoleArn: ROLE_ARN } as const;

  function provision(layouts: readonly TenantLayout[]): Promise<unknown> {
    const allow = (change: string): boolean => !/^(?:delete|copy):/.test(change);
    return applyMemories(layouts, { ...target, allow, streamArn: stream ? STREAM_ARN : undefined });
  }

  return {
    ...store,
    service,
    clientConfig,
    get extractionLagMs(): number {
      const { extractionDelayMs = 0 } = context.conditions.switches;
      return Number.isFinite(extractionDelayMs) ? extractionDelayMs : UNBOUNDED_LAG_MS;
    },
    foreignMemories() {
      const names = context.db.all<{ name: string }>("SELECT name FROM memories").map(({ name }) => name);
      return names.some((name) => OWN_MEMORY.test(name)) ? [] : names;
    },
    async open(layouts) {
      // A process that makes the same change at the same time gets it refused, and then finds less left to do.
      await pRetry(() => provision(layouts), { retries: 4, minTimeout: 20, shouldRetry: lostRace });
      await store.open(layouts);
    },
    async namespacesNaming(tenant, ids) {
      return namespacesNaming(context.db, (await store.describe(tenant)).id as string, ids);
    },
    async purge(tenant, owns) {
      await store.purge?.(tenant, owns);
      purge(context, (await store.describe(tenant)).id as string, owns);
    },
    layer: (tenant) => (context.conditions.switches.guardrails ? store.layer?.(tenant) : undefined),
    async close() {
      await store.close();
      await service.close();
    },
  };
}

/** On Node 20 the SDK's first client warns about future SDK releases, which is noise to someone who hasn't chosen AWS. */
function quietly<Result>(create: () => Result): Result {
  if (SDK_NOTICE_OFF in process.env) return create();
  process.env[SDK_NOTICE_OFF] = "true";
  try {
    return create();
  } finally {
    delete process.env[SDK_NOTICE_OFF];
  }
}

function lostRace({ error }: { error: Error }): boolean {
  return error instanceof StoreError && error.code === "invalid";
}

function ownMemory({ policy: { tenant } }: TenantLayout): string {
  return `local_${tenant.replace(/\W/g, "_").slice(0, 28)}_${digest(tenant).slice(0, 12)}`;
}

/** An id or ARN from a real account stands for the Memory of that name. With no entry, the adapter decides. */
function listedMemory({ policy }: TenantLayout, environment: string): string {
  return new Map(Object.entries(policy.store.memory)).get(environment)?.replace(/^arn:.*\/|-\w{10}$/g, "") as string;
}
