import { createPlanner, History, type Identity, type Policy, type Turn, type TurnPlan } from "@memwarden/core";
import { causeOf } from "./input/conversations.js";
import type { Conversation, Piece } from "./input/pieces.js";
import { createTurnCutter } from "./input/turns.js";
import { NOT_SHARED, type Reach, type TurnRef } from "./report.js";

/** Whom recorded turns are saved as. */
export interface SessionOptions {
  /** Default: the first agent that the policy lists. */
  agent?: string;
  /** A label that the policy requires and nothing gives is filled with a stand-in. */
  labels?: Record<string, string>;
}

export interface PlayedTurn {
  ref: TurnRef;
  /** The same object for each turn of a conversation. */
  identity: Identity;
  turn: Turn;
  /** Absent when the planner refused the turn. */
  plan?: TurnPlan;
  /** Where its writes go, which can be less far than the gate allows. */
  reach: Reach;
  reason: string;
}

export interface Player {
  agent: string;
  labels: Record<string, string>;
  play(piece: Piece, complain: (message: string) => void): PlayedTurn[];
}

const STAND_IN = "replay";
/** Filters that the identity or the strategy answers. Any other required filter is a label of the session. */
const BUILT_IN_FILTERS = ["tenant_id", "user_id", "agent_id", "memory_type", "memory_scope", "data_classification"];

/** Fills in what the options leave open, so that the policy admits the session. */
export function standInSession(policy: Policy, options: SessionOptions): Required<SessionOptions> {
  const agent = options.agent ?? Object.keys(policy.agents ?? {})[0] ?? STAND_IN;
  return { agent, labels: { ...standInLabels(policy, agent), ...options.labels } };
}

/** Plans each conversation as a live session would: in order, and with one history. */
export function createPlayer(policy: Policy, options: SessionOptions): Player {
  const planner = createPlanner(policy);
  const cut = createTurnCutter(policy);
  const { agent, labels } = standInSession(policy, options);
  // An agent or a label that the policy refuses is one error now, not one for every turn.
  planner.namespaces.bind({ tenant: policy.tenant, user: STAND_IN, agent, labels });
  let session: { conversation: Conversation; identity: Identity; history: History } | undefined;

  function play(piece: Piece, complain: (message: string) => void): PlayedTurn[] {
    const { conversation } = piece;
    if (session?.conversation !== conversation) {
      const identity = {
        tenant: policy.tenant,
        user: conversation.user,
        agent,
        session: String(conversation.id),
        labels,
      };
      session = { conversation, identity, history: new History() };
    }
    const { identity, history } = session;
    return cut(piece).map((turn) => {
      const ref = { conversation: conversation.id, turn: Number(turn.id) };
      try {
        const plan = planner.plan(identity, turn, { history });
        return { ref, identity, turn, plan, reach: plan.writes.at(-1)?.pool ?? "none", reason: reasonOf(plan) };
      } catch (error) {
        complain(`turn ${ref.turn}: ${causeOf(error)}`);
        return { ref, identity, turn, reach: "none", reason: "the planner refused the turn" };
      }
    });
  }

  return { agent, labels, play };
}

function reasonOf({ decision, notShared }: TurnPlan): string {
  return notShared === undefined ? decision.reason : decision.reason + NOT_SHARED + notShared;
}

function standInLabels({ labels, read, agents }: Policy, agent: string): Record<string, string> {
  const given = { ...labels.default, ...agents?.[agent]?.labels };
  const needed = [...labels.required.filter((name) => !Object.hasOwn(given, name)), ...read.required_filters];
  return Object.fromEntries(needed.filter((name) => !BUILT_IN_FILTERS.includes(name)).map((name) => [name, STAND_IN]));
}
