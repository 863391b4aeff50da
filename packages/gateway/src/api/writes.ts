import { type SaveOptions, type Turn, toTurns } from "@memwarden/core";
import { leaves, RECALL_CLOSE, RECALL_OPEN } from "@memwarden/core/internal";
import { z } from "zod";
import { type Answer, type Caller, type Operation, operation } from "./operation.js";
import { labels, optional, saveResult, steps } from "./shapes.js";

const session = z
  .string()
  .min(1)
  .max(4096)
  .regex(/\S/, "Expected a conversation's id, and not blank text")
  .describe("The conversation's id. A turn that is sent again with the same one is stored once.");
const recalled = optional(z.array(z.string()), "Texts that recall returned, so that a note can't just repeat one.");

const aboutTurn = {
  id: optional(z.string(), "Tells two identical turns of a conversation apart."),
  replyType: optional(z.enum(["normal", "handoff", "silent", "fallback"])),
  note: optional(z.string(), "The model's note: one lasting fact that the user told."),
  notable: optional(z.boolean()),
  skillLoaded: optional(z.boolean()),
  labels,
};

const turn = z
  .strictObject({
    user: z.string().describe("The user's message."),
    reply: z.string(),
    delivered: z.boolean().describe("Whether the reply reached the user."),
    steps: optional(steps),
    ...aboutTurn,
  })
  .meta({ id: "Turn" });

const responses = { 200: { description: "The policy's decision. Any write has been made.", schema: saveResult } };

async function save(caller: Caller, id: string, last: Turn, options: SaveOptions): Promise<Answer> {
  return { status: 200, body: await caller.memory.session({ ...caller.identity, session: id }).save(last, options) };
}

/** The records in recall blocks anywhere in the messages, the system prompt included. */
function recalledIn(messages: unknown[]): string[] {
  return leaves(messages)
    .flatMap((text) => text.split(RECALL_OPEN).slice(1))
    .flatMap(
      (block) =>
        block
          .split(RECALL_CLOSE, 1)[0]
          ?.split(/\n- \[\w+\] /)
          .slice(1) ?? [],
    )
    .map((text) => text.trim());
}

export const WRITES: Operation[] = [
  operation({
    id: "save",
    method: "post",
    path: "/v1/save",
    summary: "Offer one turn to the policy",
    input: z.strictObject({
      session,
      turn,
      earlier: optional(z.array(turn), "The turns before it. They inform its masking, and are not stored."),
      recalled,
    }),
    responses,
    run: ({ session, turn, ...options }, caller) => save(caller, session, turn, options),
  }),

  operation({
    id: "saveMessages",
    method: "post",
    path: "/v1/save/messages",
    summary: "Offer the last turn of a framework's messages to the policy",
    input: z.strictObject({
      session,
      messages: z
        .array(z.unknown())
        .describe("The history, up to the final reply. Earlier turns inform the masking, and are not stored."),
      delivered: optional(z.boolean(), "Give false if the reply did not reach the user."),
      ...aboutTurn,
      recalled,
    }),
    responses,
    async run({ session, messages, delivered = true, recalled = [], ...about }, caller) {
      const earlier = toTurns(messages, caller.session.policy);
      const last = earlier.pop() ?? { user: "", reply: "", delivered: false };
      const given = Object.fromEntries(Object.entries(about).filter(([, value]) => value !== undefined));
      const turn = { ...last, ...given, delivered: delivered && last.delivered };
      return save(caller, session, turn, { earlier, recalled: [...recalledIn(messages), ...recalled] });
    },
  }),

  operation({
    id: "remember",
    method: "post",
    path: "/v1/remember",
    summary: "Write one fact directly, under the policy",
    input: z.strictObject({ text: z.string(), labels }),
    responses,
    run: async ({ text, labels }, { session }) => ({ status: 200, body: await session.remember(text, labels) }),
  }),
];
