import { standInSession } from "@memwarden/conformance/replay";
import type { Policy } from "@memwarden/core";
import {
  type AccessLabels,
  type AccessRow,
  accessMatrix,
  createNamespaces,
  partitionLabels,
  resolveLabels,
} from "@memwarden/namespaces";
import { policyOf, type Subject } from "./texts.js";

export interface Access {
  writer: string;
  rows: AccessRow[];
  listsAgents: boolean;
  /** The agents that no scope holds back. */
  readEveryScope: string[];
  /** The labels that divide a user's memory. */
  partitions: string[];
  /** How the writer's turns are labelled where no rule says otherwise. */
  usual: AccessLabels;
}

/** Where a policy lists no agents it treats them all alike, so one stands for every other. */
export function rowsFor(policy: Policy, writer: string): AccessRow[] {
  return accessMatrix(policy, writer, policy.agents ? Object.keys(policy.agents) : [writer, `other-${writer}`]);
}

export function access(subject: Subject, agent: string): Access {
  const policy = policyOf(subject);
  const identity = { tenant: policy.tenant, user: "example-user", ...standInSession(policy, { agent }) };
  const usual = resolveLabels(createNamespaces(policy).bind(identity));
  return {
    writer: agent,
    rows: rowsFor(policy, agent),
    listsAgents: policy.agents !== undefined,
    readEveryScope: Object.entries(policy.agents ?? {}).flatMap(([name, one]) => (one.reads_every_scope ? name : [])),
    partitions: partitionLabels(policy),
    usual,
  };
}
