import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parsePolicies } from "../packages/policy-schema/dist/parse.js";

/** A policy for the recorded conversations, less its tenant. */
export const TOOLS = `tools:
  side_effects: ["book_*", "cancel_*", "send_*", "update_*", "create_*"]
  handoff: ["transfer_to_human*"]
  ignore: [think, calculate]
`;

export function policiesFor(tenants) {
  return parsePolicies(Object.fromEntries(tenants.map((id) => [`${id}.yaml`, `version: 1\ntenant: ${id}\n${TOOLS}`])));
}

export function readConversations(data, name) {
  const lines = readFileSync(join(data, "transcripts", `${name}.openai.jsonl`), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
