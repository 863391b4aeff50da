import { bindCaller, type Caller, type Identity } from "./caller.js";
import { judge } from "./can-read.js";
import { AccessError } from "./errors.js";
import { actorId, actorPrefix, requireId, sharedActorId } from "./ids.js";
import { resolveLabels } from "./labels.js";
import { type NamespaceOptions, withDefaults } from "./options/settings.js";
import { planRead, type ReadOptions, type ReadPlan, scopeRead } from "./read-plan.js";
import type { ServiceMemory, ServiceRecord } from "./service.js";
import { shelvesOf } from "./strategies.js";
import { checkShelves, fitAddress, personalAddress } from "./write-fields.js";

/** Spread these into an IngestData or CreateEvent request. */
export interface WriteFields {
  actorId: string;
  sessionId: string;
  metadata: Record<string, { stringValue: string }>;
  extractionConfig?: { namespaceVariables: Record<string, string> };
}

/** Throughout, `memory` is the `memory` of a GetMemory response. */
export interface Namespaces {
  actorId(identity: Pick<Identity, "tenant" | "user">): string;
  sharedActorId(tenant: string): string;
  /** What every actor id of the tenant begins with. */
  actorPrefix(tenant: string): string;
  /** Checks an identity once, for the functions that take a caller. */
  bind(identity: Identity): Caller;
  /** With `memory`, a write that it would lose or open to more readers is refused. */
  writeFields(identity: Identity, options?: { labels?: Record<string, string>; memory?: ServiceMemory }): WriteFields;
  readPlan(identity: Identity, memory: ServiceMemory, options?: ReadOptions): ReadPlan;
  canRead(identity: Identity, memory: ServiceMemory, record: ServiceRecord): boolean;
}

export function createNamespaces(options: NamespaceOptions = {}): Namespaces {
  const settings = withDefaults(options);
  const ownTenant = (tenant: string): string => {
    if (requireId("tenant", tenant) === (options.tenant ?? tenant)) return tenant;
    throw new AccessError("invalid_identity", `This policy is for tenant \`${options.tenant}\` alone.`);
  };
  const bind = (identity: Identity): Caller => {
    ownTenant(identity?.tenant);
    return bindCaller(settings, identity);
  };

  return {
    actorId: ({ tenant, user }) => actorId(settings, ownTenant(tenant), user),
    sharedActorId: (tenant) => sharedActorId(settings, ownTenant(tenant)),
    actorPrefix: (tenant) => actorPrefix(settings, ownTenant(tenant)),
    bind,
    writeFields(identity, { labels, memory } = {}) {
      const caller = bind(identity);
      const sessionId = requireId("session", caller.sessionId);
      let address = personalAddress(caller, resolveLabels(caller, labels), memory !== undefined);
      if (memory) {
        checkShelves(settings, address, shelvesOf(memory));
        address = fitAddress(address, memory);
      }
      const { namespaceVariables } = address;
      return {
        actorId: address.actorId,
        sessionId,
        metadata: stringValues(address.metadata),
        ...(namespaceVariables && { extractionConfig: { namespaceVariables } }),
      };
    },
    readPlan(identity, memory, readOptions) {
      const caller = bind(identity);
      return planRead(caller, memory, scopeRead(caller, readOptions));
    },
    canRead: (identity, memory, record) => judge(bind(identity), memory, record).allowed,
  };
}

/** Metadata in the service's shape. */
export function stringValues(metadata: Record<string, string>): Record<string, { stringValue: string }> {
  return Object.fromEntries(Object.entries(metadata).map(([key, stringValue]) => [key, { stringValue }]));
}
