import type { Policy } from "@memwarden/core";

const BUILT_IN = ["tenant_id", "user_id", "memory_type", "memory_scope", "data_classification"];

/** The labels that split a user's memory. */
export function partitionsOf(policy: Policy): string[] {
  return policy.read.required_filters.filter((label) => !BUILT_IN.includes(label));
}

/** The labels that a session of this agent must bring, as the policy requires them and doesn't set them. */
export function labelsToBring(policy: Policy, agent: string): string[] {
  const set = { agent_id: agent, ...policy.labels.default, ...policy.agents?.[agent]?.labels };
  return [...new Set([...partitionsOf(policy), ...policy.labels.required])].filter((name) => !Object.hasOwn(set, name));
}

export function madeUpLabels(policy: Policy, agent: string): Record<string, string> {
  return Object.fromEntries(labelsToBring(policy, agent).map((label) => [label, "example"]));
}

/** Every agent that the policy tells apart. Where it lists none, the first is one that no rule names. */
export function agentsOf(policy: Policy): string[] {
  if (policy.agents) return Object.keys(policy.agents).sort();
  const rules = [...Object.values(policy.gates.rules), ...Object.values(policy.labels.rules)];
  return [...new Set(["any-agent", ...rules.flatMap(({ when }) => when.agent ?? []).sort(), "another-agent"])];
}
