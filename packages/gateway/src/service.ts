import { type AuditSink, createMemory, type Memory, type MemoryOptions } from "@memwarden/core";
import type { Log } from "./errors.js";
import { PolicyKeeper, type PolicySource, withTenants } from "./policies.js";
import { Refusals } from "./refusals.js";

/** The gateway closes the store and the outbox when it stops, or fails to start. */
export interface ServiceOptions extends Omit<MemoryOptions, "policies"> {
  policies: PolicySource;
  /** Default: standard error. */
  log?: Log;
}

/** What HTTP and stdio both stand on. */
export interface Service {
  memory: Memory;
  policies: PolicyKeeper;
  refusals: Refusals;
  audit?: AuditSink;
  log: Log;
  close(): Promise<void>;
}

/** Opens the memory, and hands it to `start`. */
export async function withService<Started>(
  options: ServiceOptions,
  start: (service: Service) => Promise<Started>,
): Promise<Started> {
  const { policies: source, store, audit, outbox, layers, recallTimeoutMs, log = console.error } = options;
  let service: Service | undefined;
  try {
    const revision = await source.revision?.();
    const loaded = withTenants(await source.load());
    const memory = createMemory({ policies: loaded, store, audit, outbox, layers, recallTimeoutMs });
    const policies = new PolicyKeeper(source, memory, log);
    const refusals = new Refusals({ memory, audit, log });
    const close = async (): Promise<void> => {
      await policies.stop();
      await memory.close();
      await refusals.flush();
    };
    service = { memory, policies, refusals, audit, log, close };
    // A store that can't be opened stops the start, and not the first request.
    await memory.reload(loaded);
    policies.watch(revision);
    return await start(service);
  } catch (error) {
    await (service ? service.close() : Promise.all([store?.close(), outbox?.close()]));
    throw error;
  }
}
