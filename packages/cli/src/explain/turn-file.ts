import { text as readAll } from "node:stream/consumers";
import { type Policy, type Turn, toTurns } from "@memwarden/core";
import { didYouMean, error, isMap, PolicyError, quote, readYaml } from "@memwarden/policy-schema/internal";
import { UsageError } from "../command.js";
import { fileSources } from "../replay/sources.js";

const FIELDS = ["id", "user", "reply", "delivered", "replyType", "steps", "note", "notable", "skillLoaded", "labels"];
/** A turn may be copied from a test case, where these are spelt differently. */
const CASE_SPELLINGS: Record<string, string> = { reply_type: "replyType", skill_loaded: "skillLoaded" };

/** The turns of a YAML or JSON file that holds one turn, or one conversation's messages. */
export async function readTurns(path: string, policy: Policy): Promise<Turn[]> {
  const [file] = fileSources([path]);
  const { source, diagnostics } = readYaml(
    file?.name ?? path,
    await readAll(file?.open() as AsyncIterable<Uint8Array>),
  );
  if (diagnostics.length > 0) throw new PolicyError(diagnostics);
  const { value } = source;
  const messages = isMap(value) ? value.messages : value;
  if (Array.isArray(messages)) return toTurns(messages, policy);
  if (!isMap(value)) throw new UsageError(`${path} holds neither a turn, nor a list of messages.`);

  const fields = Object.entries(value).map(([key, given]) => [CASE_SPELLINGS[key] ?? key, given] as const);
  for (const [key] of fields.filter(([name]) => !FIELDS.includes(name))) {
    const hint = didYouMean(key, FIELDS) ?? `a turn has: ${FIELDS.join(", ")}`;
    diagnostics.push(error("unknown-key", source.locate([key], "key"), `a turn has no ${quote(key)}`, hint));
  }
  if (diagnostics.length > 0) throw new PolicyError(diagnostics);
  return [{ user: "", reply: "", delivered: true, ...Object.fromEntries(fields) }];
}
