import { createGate, type Gate, type Turn } from "@memwarden/gates";
import type { Policy } from "@memwarden/policy-schema";
import * as transcripts from "@memwarden/transcripts";

type Tools = Partial<Pick<Policy, "tools">>;

const DEFAULTS = {};
const gates = new WeakMap<object, Gate>();

/** A closing call is judged by the same signs of failure as any other. Most policies never need the gate for that. */
export function transcriptOptions(policy?: Tools): transcripts.TranscriptOptions {
  const tools = policy?.tools;
  return {
    tools,
    failed(step) {
      const gate = gates.get(tools ?? DEFAULTS) ?? createGate({ tools });
      gates.set(tools ?? DEFAULTS, gate);
      return gate.failed(step);
    },
  };
}

export function toTurns(messages: readonly unknown[], policy?: Tools): Turn[] {
  return transcripts.toTurns(messages, transcriptOptions(policy));
}

export function createConversationReader(policy?: Tools): transcripts.ConversationReader {
  return transcripts.createConversationReader(transcriptOptions(policy));
}
