import { standInSession } from "@memwarden/conformance/replay";
import { AccessError, createPlanner } from "@memwarden/core";
import { loadPolicies, type Policy } from "@memwarden/policy-schema";
import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_POLICY_PATH, UsageError } from "../command.js";

/** Under which policy, and as whom, turns from a file are planned. */
export interface SessionOptions {
  policy: string;
  tenant?: string;
  agent?: string;
  label?: Record<string, string>;
}

export function addSessionOptions(command: Command): Command {
  return command
    .option("--policy <path>", "a policy file or folder", DEFAULT_POLICY_PATH)
    .option("--tenant <id>", "the tenant, where there are several")
    .option("--agent <name>", "save as this agent (default: the first that the policy lists)")
    .option("--label <name=value>", "a label of the session; repeat it for more", addLabel);
}

export async function choosePolicy({ policy: path, tenant }: SessionOptions): Promise<Policy> {
  const policies = await loadPolicies(path);
  const tenants = [...policies.keys()];
  const chosen = policies.get(tenant ?? (tenants.length === 1 ? String(tenants[0]) : ""));
  if (chosen) return chosen;
  const choices = tenants.slice(0, 10).join(", ") + (tenants.length > 10 ? ", ..." : "");
  const cause = tenant === undefined ? "holds several tenants" : `has no tenant "${tenant}"`;
  throw new UsageError(`${path} ${cause}. Choose one with --tenant: ${choices}`);
}

/** The session that the options ask for. An agent or a label that the policy refuses is a slip in them. */
export function sessionOf(policy: Policy, { agent, label }: SessionOptions): ReturnType<typeof standInSession> {
  const session = standInSession(policy, { agent, labels: label });
  try {
    createPlanner(policy).namespaces.bind({ tenant: policy.tenant, user: "any", ...session });
  } catch (error) {
    throw error instanceof AccessError ? new UsageError(error.message) : error;
  }
  return session;
}

function addLabel(text: string, earlier: Record<string, string> | undefined): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError("Expected name=value.");
  return { ...earlier, [name]: value };
}
