import type { Memory } from "@aws-sdk/client-bedrock-agentcore-control";
import type { TenantLayout } from "@memwarden/core";
import type { MemoryGroup } from "../memories.js";
import { distinct } from "../provision/definition.js";
import { allow, type Conditions, permissions, type Statement } from "./document.js";
import { namespacePatterns, strategyTemplates } from "./namespaces.js";

const ACTOR = "bedrock-agentcore:actorId";
const NAMESPACE = "bedrock-agentcore:namespace";
const NAMESPACE_PATH = "bedrock-agentcore:namespacePath";
const TENANT_TAG = "aws:PrincipalTag/memwarden-tenant";
const ACTOR_TAG = "aws:PrincipalTag/memwarden-actor";

export interface RuntimeOptions {
  /** Confine each role session to the user named by its tags `memwarden-tenant` and `memwarden-actor`. */
  sessionTags?: boolean;
  /** The runtime also erases users, as the gateway can. */
  erasure?: boolean;
}

/** What an agent's process sends to one Memory. */
export function runtimeStatements(
  { layouts }: MemoryGroup,
  memoryArn: string,
  memory: Memory | undefined,
  { sessionTags, erasure }: RuntimeOptions,
): (Statement | undefined)[] {
  function users(layout: TenantLayout): string[] {
    return [sessionTags ? `\${${ACTOR_TAG}}` : `${layout.actorPrefix}*`];
  }

  function pool({ policy, actorPrefix, sharedActorId }: TenantLayout): string[] {
    if (!policy.shared.enabled) return [];
    return [
      sessionTags && actorPrefix ? `\${${TENANT_TAG}}:${sharedActorId.slice(actorPrefix.length)}` : sharedActorId,
    ];
  }

  /** In a tenant-wide policy, the users' pattern covers the shared actor. */
  function everyone(layout: TenantLayout): string[] {
    return [...users(layout), ...(sessionTags ? pool(layout) : [])];
  }

  function actors(pick: (layout: TenantLayout) => string[]): string[] {
    return distinct(layouts.flatMap(pick));
  }

  function grant(
    actions: string[],
    operator: string,
    key: string,
    values: string[],
    also?: Conditions,
  ): Statement | undefined {
    if (values.length === 0) return undefined;
    return allow(actions, [memoryArn], { [operator]: { [key]: values }, ...also, ...ofTenant });
  }

  const ofTenant: Conditions = sessionTags
    ? { StringEquals: { [TENANT_TAG]: layouts.map(({ policy }) => policy.tenant) } }
    : {};
  const templates = strategyTemplates(layouts[0], memory);
  const readable = namespacePatterns(templates, actors(everyone));
  const own = namespacePatterns(templates, actors(users));
  const ingesting = actors((layout) => (layout.policy.store.delivery === "event" ? [] : everyone(layout)));
  // Under `ingest`, IAM itself keeps users' events out: only the shared copies may overflow.
  const eventful = actors((layout) => (layout.policy.store.delivery === "ingest" ? pool(layout) : everyone(layout)));
  const reads = permissions("RetrieveMemoryRecords", "ListMemoryRecords");

  return [
    allow(permissions("GetMemory"), [memoryArn]),
    // AWS documents no condition key for IngestData. This holds if it has one, and works if it has none.
    grant(permissions("IngestData"), "StringLikeIfExists", ACTOR, ingesting),
    grant(permissions("CreateEvent"), "StringLike", ACTOR, eventful),
    // The key follows the request's field, and a request with both must not pass on the strength of one.
    grant(reads, "StringLike", NAMESPACE_PATH, readable, { Null: { [NAMESPACE]: "true" } }),
    grant(reads, "StringLike", NAMESPACE, readable, { Null: { [NAMESPACE_PATH]: "true" } }),
    grant(permissions("BatchCreateMemoryRecords"), "ForAllValues:StringLike", NAMESPACE, own, {
      Null: { [NAMESPACE]: "false" },
    }),
    // No Null check: sources differ on whether a delete has this key, and deleting must work either way.
    grant(permissions("BatchDeleteMemoryRecords"), "ForAllValues:StringLike", NAMESPACE, own),
    grant(permissions("ListSessions", "ListEvents", "DeleteEvent"), "StringLike", ACTOR, erasure ? actors(users) : []),
  ];
}
