import type { Target } from "@memwarden/adapter-agentcore";
import { layoutOf, type TenantLayout } from "@memwarden/core";
import { loadPolicies } from "@memwarden/policy-schema";
import { type Command, InvalidArgumentError } from "commander";
import { policiesOption, UsageError, wholeNumber } from "../command.js";
import { type AwsOptions, addAwsOptions, connectionOptions } from "../store-options.js";

export interface TargetOptions extends AwsOptions {
  policies: string;
  format: string;
  tenant?: string[];
  executionRole?: string;
  stream?: string;
  kmsKey?: string;
  eventExpiry?: number;
}

export function addTargetOptions(command: Command): Command {
  return addAwsOptions(command.addOption(policiesOption()));
}

/** What belongs to the account rather than to a policy. */
export function addMemorySettings(command: Command): Command {
  return command
    .option("--execution-role <arn>", "the role that AgentCore assumes for overrides and streaming", arnOf("iam"))
    .option("--stream <arn>", "send each new record to this Kinesis stream", arnOf("kinesis"))
    .option("--kms-key <arn>", "encrypt a new Memory with this key", arnOf("kms"))
    .option("--event-expiry <days>", "how long short-term events are kept (a new Memory: 7)", wholeNumber(7, 365));
}

export function targetOf(options: TargetOptions): Target {
  return {
    ...connectionOptions(options),
    executionRoleArn: options.executionRole,
    streamArn: options.stream,
    encryptionKeyArn: options.kmsKey,
    eventExpiryDays: options.eventExpiry,
  };
}

export async function loadLayouts({ policies: path, tenant: chosen }: TargetOptions): Promise<TenantLayout[]> {
  const policies = await loadPolicies(path);
  if (policies.size === 0) throw new UsageError(`No policy in ${path} names a tenant.`);
  return [...new Set(chosen ?? policies.keys())].map((tenant) => {
    const policy = policies.get(tenant);
    if (policy) return layoutOf(policy);
    throw new UsageError(`No policy in ${path} is for tenant ${JSON.stringify(tenant)}.`);
  });
}

/** A parser for an option that can be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function arnOf(service: string): (text: string) => string {
  return (text) => {
    if (new RegExp(`^arn:aws[a-z-]*:${service}:[a-z0-9-]*:\\d{12}:\\S+$`).test(text)) return text;
    throw new InvalidArgumentError(`Expected an ARN, such as arn:aws:${service}:...`);
  };
}
