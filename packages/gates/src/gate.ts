import { compileTest, type GateContext, holds, mayHold, type StepReader, type Test } from "./condition.js";
import { describeCondition } from "./describe.js";
import { DELEGATED, factsOf, HANDOFF, ONE_STEP, ownPart, stepsOf } from "./facts.js";
import { compileJudge, type Outcome } from "./failure/judge.js";
import type { Condition, GateOptions, GateRule } from "./options/settings.js";
import { checkCondition, resolveSettings } from "./resolve.js";
import { Roles, type ToolRole } from "./roles.js";
import { stripMcpPrefix } from "./tools.js";
import type { Step, Turn } from "./turn.js";

export interface Decision {
  /** `"shared"` is the user's own memory plus an anonymous copy. */
  readonly save: "none" | "personal" | "shared";
  /** Built from the policy alone, so it is safe to log. */
  readonly reason: string;
  /** The deciding rule, if a rule decided. */
  readonly rule?: string;
}

/** A business step and how it ended. `args`, `result` and the error are raw: redact them before storing. */
export interface TrajectoryStep extends Outcome {
  tool: string;
  args: unknown;
  result: unknown;
}

export interface Gate {
  /** `never` beats `shared`, which beats `personal`. Among equals, the first by name is reported. */
  decide(turn: Turn, context?: GateContext): Decision;
  /** The names of all rules whose condition holds, the deciding one first, whether or not the reply is admitted. */
  matchingRules(turn: Turn, context?: GateContext): string[];
  /** The turn's business steps, without MCP prefixes. */
  trajectory(turn: Turn): TrajectoryStep[];
  /** A condition as a function. As in a `never` rule, its `tool` sees every call: ignored ones, and a sub-agent's. */
  compile(when: Condition): (turn: Turn, context?: GateContext) => boolean;
  roleOf(tool: string): ToolRole;
  /** Whether a call failed, by its `ok` or by the signs in its result. */
  failed(step: Step): boolean;
}

interface CompiledRule {
  name: string;
  test: Test;
  decision: Decision;
}

const PRECEDENCE = { never: 0, shared: 1, personal: 2 };

function skip(reason: string): Decision {
  return Object.freeze({ save: "none", reason });
}

const UNDELIVERED = skip("the reply was not delivered");
const NO_MATCH = skip("no rule matched");
const UNKNOWN_TYPE = skip("the reply type is not one of normal, handoff, silent, fallback");
const REFUSED_TYPES = new Map(
  ["normal", "handoff", "silent", "fallback"].map((type) => [type, skip(`${type} replies are not saved`)]),
);

function compileRules(rules: Record<string, GateRule>, reader: StepReader): CompiledRule[] {
  return Object.entries(rules)
    .sort(([nameA, a], [nameB, b]) => PRECEDENCE[a.save] - PRECEDENCE[b.save] || (nameA < nameB ? -1 : 1))
    .map(([name, { when, save }]) => ({
      name,
      test: compileTest(when, save === "never" ? "all" : "business", reader),
      decision: Object.freeze({
        save: save === "never" ? "none" : save,
        reason: `rule "${name}"${save === "never" ? " forbids saving" : ""}: ${describeCondition(when)}`,
        rule: name,
      }),
    }));
}

/** Compiles the `tools` and `gates` sections of a policy, or the defaults. Throws a `GateError` on bad options. */
export function createGate(options: GateOptions = {}): Gate {
  const { tools, gates } = resolveSettings(options);
  const roles = new Roles(tools);
  const judge = compileJudge(tools.failure);
  const reader: StepReader = { roles, failed: judge.failed };
  const rules = compileRules(gates.rules, reader);
  // Filled on demand, for each combination of flags: a usual turn has one rule to try, or none.
  const candidates = new Array<CompiledRule[] | undefined>(ONE_STEP).fill(undefined);
  function candidatesFor(flags: number): CompiledRule[] {
    candidates[flags] = rules.filter(({ test }) => mayHold(test, flags));
    return candidates[flags];
  }
  const admitted = new Set(gates.reply_types);
  const admitsNormal = admitted.has("normal");

  function decide(turn: Turn, context?: GateContext): Decision {
    const facts = factsOf(turn, roles);
    if (turn.delivered !== true) return UNDELIVERED;
    const type = facts & HANDOFF ? "handoff" : (turn.replyType ?? "normal");
    if (!(type === "normal" ? admitsNormal : admitted.has(type))) return REFUSED_TYPES.get(type) ?? UNKNOWN_TYPE;
    const flags = facts & (ONE_STEP - 1);
    for (const rule of candidates[flags] ?? candidatesFor(flags)) {
      // A sub-agent's calls can forbid a turn, and never admit one.
      if (facts & DELEGATED && rule.decision.save !== "none") break;
      if (holds(rule.test, facts, turn, context, reader)) return rule.decision;
    }
    return facts & DELEGATED ? decide(ownPart(turn), context) : NO_MATCH;
  }

  /** A condition that protects holds if it does with the sub-agents' calls, or without them. */
  function protects(test: Test, turn: Turn, context: GateContext | undefined): boolean {
    const facts = factsOf(turn, roles);
    if (holds(test, facts, turn, context, reader)) return true;
    return (facts & DELEGATED) !== 0 && protects(test, ownPart(turn), context);
  }

  return {
    decide,
    matchingRules(turn: Turn, context?: GateContext): string[] {
      const own = ownPart(turn);
      const facts = factsOf(own, roles);
      const matches = ({ test, decision }: CompiledRule): boolean =>
        decision.save === "none" ? protects(test, turn, context) : holds(test, facts, own, context, reader);
      return rules.filter(matches).map(({ name }) => name);
    },
    trajectory(turn: Turn): TrajectoryStep[] {
      return stepsOf(turn)
        .filter((step) => !roles.of(step?.tool).ignored && !step.delegated)
        .map((step) => ({
          tool: stripMcpPrefix(step.tool),
          args: step.args,
          result: step.result,
          ...judge.outcome(step),
        }));
    },
    compile(when: Condition): (turn: Turn, context?: GateContext) => boolean {
      checkCondition(when);
      const test = compileTest(when, "all", reader);
      return (turn, context) => protects(test, turn, context);
    },
    roleOf: roles.of,
    failed: judge.failed,
  };
}
