import type { Caller } from "./caller.js";
import { AccessError } from "./errors.js";
import { CLASSIFICATIONS, MEMORY_TYPES, SCOPES } from "./options/settings.js";

/** Each filter gives one value, or several of which any may match. */
export type Filters = Record<string, string | readonly string[] | undefined>;

const VOCABULARY = new Map<string, readonly string[]>([
  ["memory_type", MEMORY_TYPES],
  ["memory_scope", SCOPES],
  ["data_classification", CLASSIFICATIONS],
]);

/** The filters that narrow a read. One that only repeats the session is dropped, and one that contradicts it refused. */
export function readFilters(caller: Caller, filters: Filters = {}): Map<string, readonly string[]> {
  if (typeof filters !== "object" || filters === null || Array.isArray(filters)) {
    throw refusal("`filters` must map names to strings.");
  }
  const { identity, settings, partitions, labels } = caller;
  const fixed = new Map<string, string | undefined>([
    ["tenant_id", identity.tenant],
    ["user_id", identity.user],
  ]);
  for (const { label } of partitions) fixed.set(label, label === "agent_id" ? identity.agent : labels[label]);
  const offered = [...settings.read.required_filters, ...settings.read.optional_filters];

  const narrowing = new Map<string, readonly string[]>();
  for (const [name, given] of Object.entries(filters)) {
    if (given === undefined) continue;
    if (!fixed.has(name) && !offered.includes(name)) {
      throw refusal(`The policy offers no such filter. It offers: ${settings.read.optional_filters.join(", ")}.`);
    }
    const values: unknown[] = [given].flat();
    if (!values.every((value) => typeof value === "string")) throw refusal(`The filter \`${name}\` takes strings.`);
    const vocabulary = VOCABULARY.get(name);
    if (vocabulary && !values.every((value) => vocabulary.includes(value))) {
      throw refusal(`The filter \`${name}\` takes: ${vocabulary.join(", ")}.`);
    }
    if (!fixed.has(name)) narrowing.set(name, values);
    else if (values.some((value) => value !== fixed.get(name))) {
      throw refusal(`The filter \`${name}\` differs from the session's. A filter can only narrow a read.`);
    }
  }
  return narrowing;
}

function refusal(message: string): AccessError {
  return new AccessError("filter_refused", message);
}
