import type { Policy } from "@memwarden/core";
import { causeOf, type ReadOptions, readConversations } from "./input/conversations.js";
import { estimateLoad } from "./load.js";
import { createPlayer, type PlayedTurn } from "./player.js";
import type { PlanLine, ReplayReport } from "./report.js";
import { type Expectation, readExpectations } from "./scores.js";
import type { SessionOptions } from "./stand-in.js";
import { Tally } from "./tally.js";

export interface ReplayOptions extends ReadOptions, SessionOptions {
  policy: Policy;
  /** The traffic to hold against AgentCore's quotas. */
  turnsPerMinute?: number;
  /** Called for each admitted turn. */
  onPlan?(line: PlanLine): void;
  /** Called for every turn, raw, with the keys of the bars that count it. */
  onTurn?(played: PlayedTurn, keys: string[]): void;
}

/** Runs recorded conversations through the planner, and stores nothing. Bad input is reported, and the rest runs. */
export async function replay(options: ReplayOptions): Promise<ReplayReport> {
  const { policy, onPlan, onTurn } = options;
  const { agent, labels, play } = createPlayer(policy, options);
  const tally = new Tally();

  const summary = await readConversations(options, {
    take(piece, complain) {
      const turns = play(piece, complain);
      let expectations: Map<number, Expectation> | undefined;
      try {
        if (piece.kind === "whole") expectations = readExpectations(piece.expected, turns.length);
      } catch (error) {
        complain(causeOf(error));
      }
      for (const played of turns) {
        const keys = tally.add(played, expectations?.get(played.ref.turn));
        if (played.reach !== "none") onPlan?.(planLine(played));
        onTurn?.(played, keys);
      }
    },
  });

  const counts = tally.counts();
  const { personal, shared } = counts.pools;
  const sent = {
    turns: counts.turns.total,
    writes: personal.writes + shared.writes,
    tokens: personal.tokens + shared.tokens,
  };
  return {
    tenant: policy.tenant,
    policyHash: policy.hash,
    sources: options.sources.map(({ name }) => name),
    agent,
    labels,
    ...summary,
    sharedTextLeftOut: policy.shared.text === "anonymized" && shared.writes > 0,
    load: estimateLoad(policy, sent, options.turnsPerMinute),
    ...counts,
  };
}

function planLine({ ref, plan }: PlayedTurn): PlanLine {
  const writes = (plan?.writes ?? []).map(({ pool, actorId, sessionId, messages }) => {
    return { pool, actorId, sessionId, messages };
  });
  return { ...ref, writes };
}
