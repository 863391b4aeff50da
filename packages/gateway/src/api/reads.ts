import { formatRecall, memoryPrompt, type RecallResult, toolDefinitions } from "@memwarden/core";
import { z } from "zod";
import { GatewayError } from "../errors.js";
import { type Operation, operation } from "./operation.js";
import { byName, optional, recallResult } from "./shapes.js";

const language = z.enum(["en", "zh"]).describe("The language of text that is meant for a model. Default: both.");
const narrowing = {
  filters: optional(
    byName(z.union([z.string(), z.array(z.string())])),
    "Those in the policy's `read.optional_filters`. They only narrow.",
  ),
  limit: optional(z.int().min(1), "The most records to give."),
};
const responses = { 200: { description: "No records with `ok` means nothing is remembered.", schema: recallResult } };

/** A client that looks only at the records must not take an outage for an empty memory. */
function unlessFailed(result: RecallResult): RecallResult {
  if (result.status !== "failed") return result;
  throw new GatewayError("recall_failed", `Memory could not be read. ${result.problems.join(" ")}`);
}

function search(id: "recallFacts" | "recallExperience", path: string, summary: string): Operation {
  return operation({
    id,
    method: "post",
    path,
    summary,
    input: z.strictObject({ query: z.string(), ...narrowing, language: optional(language) }),
    example: { query: "seat preference" },
    responses,
    async run({ query, language, ...options }, { session }) {
      const result = unlessFailed(await session[id](query, options));
      return { status: 200, body: { ...result, prompt: formatRecall(result, { language }) } };
    },
  });
}

export const READS: Operation[] = [
  search("recallFacts", "/v1/recall/facts", "Search the user's preferences and facts"),
  search("recallExperience", "/v1/recall/experience", "Search the user's episodes, and the tenant's shared lessons"),

  operation({
    id: "list",
    method: "post",
    path: "/v1/list",
    summary: "List the user's records that this agent may read, newest first",
    input: z.strictObject(narrowing),
    example: { filters: { memory_type: "preference" } },
    responses,
    run: async (options, { session }) => ({ status: 200, body: unlessFailed(await session.list(options)) }),
  }),

  operation({
    id: "tools",
    method: "get",
    path: "/v1/tools",
    summary: "Get the memory tools and the system prompt's paragraph, for a model",
    input: z.strictObject({ language: language.optional() }),
    responses: {
      200: {
        description: "The two searches, and `report_turn` unless the policy names a closing tool.",
        schema: z.object({
          prompt: z.string(),
          tools: z.array(z.object({ name: z.string(), description: z.string(), inputSchema: z.looseObject({}) })),
        }),
      },
    },
    async run({ language }, { session: { policy } }) {
      const wording = { language, closing: "before_reply" } as const;
      return { status: 200, body: { prompt: memoryPrompt(policy, wording), tools: toolDefinitions(policy, wording) } };
    },
  }),
];
