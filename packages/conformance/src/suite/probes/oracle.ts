// What a policy means, read naively from its text. It shares no code with the engine, so that the two can disagree.
// It is right only for generated turns, whose steps say outright whether they failed and whose notes all last.
import type { Identity, Policy, Turn } from "@memwarden/core";
import { partitionsOf } from "../identities.js";

export type Condition = Policy["gates"]["rules"][string]["when"];
export type Barrier = "tenant" | "user" | "partition" | "classification" | "scope";

export interface Verdict {
  save: "none" | "personal" | "shared";
  why: "undelivered" | "reply type" | "forbidden" | "no rule" | "admitted";
  scope: string;
  classification: string;
  labelRules: string[];
}

const OWN_TOOLS = ["search_user_preferences", "search_episodic_memories", "report_turn"];
const NARROWEST_FIRST = ["private", "team", "global"];
const STRICTEST_FIRST = ["restricted", "internal", "public"];

function isListed(patterns: readonly string[], tool: string): boolean {
  const names = tool.startsWith("mcp__") ? [tool, tool.replace(/^mcp__.+?__(?=.)/, "")] : [tool];
  return patterns.some((pattern) =>
    names.some((name) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern)),
  );
}

function businessSteps({ tools }: Policy, { steps = [] }: Turn): NonNullable<Turn["steps"]> {
  const others = [...tools.ignore, ...tools.skills, ...tools.handoff, ...OWN_TOOLS, tools.report?.tool ?? ""];
  return steps.filter(({ tool }) => !isListed(others, tool));
}

function holds(policy: Policy, when: Condition, turn: Turn, who: string[], seesEveryCall: boolean): boolean {
  const business = businessSteps(policy, turn);
  const calls = (steps: Turn["steps"] = [], patterns: readonly string[]): boolean =>
    steps.some(({ tool }) => isListed(patterns, tool));
  const facts = {
    note: turn.note !== undefined,
    notable: turn.notable === true,
    skill_loaded: turn.skillLoaded === true || calls(turn.steps, policy.tools.skills),
    side_effect: calls(business, policy.tools.side_effects),
    tool_failed: business.some(({ ok }) => ok === false),
  };
  const [agent = "", classification = ""] = who;
  return (
    Object.entries(facts).every(([fact, is]) => (when[fact as keyof typeof facts] ?? is) === is) &&
    business.length >= (when.min_tools ?? 0) &&
    (!when.tool || calls(seesEveryCall ? turn.steps : business, when.tool)) &&
    (when.agent?.includes(agent) ?? true) &&
    (when.classification?.includes(classification) ?? true)
  );
}

function labelsOf(policy: Policy, identity: Identity, turn: Turn): Omit<Verdict, "save" | "why"> {
  const agent = policy.agents?.[identity.agent];
  const matching = (classification: string): string[] =>
    Object.entries(policy.labels.rules)
      .filter(([, { when }]) => holds(policy, when, turn, [identity.agent, classification], true))
      .map(([name]) => name);
  const resolve = (label: string, order: string[], rules: string[]): string => {
    const tightest = (values: unknown[]): string | undefined => order.find((value) => values.includes(value));
    const set = tightest(rules.map((name) => policy.labels.rules[name]?.set[label])) ?? agent?.labels?.[label];
    return tightest([set ?? policy.labels.default[label], identity.labels?.[label], turn.labels?.[label]]) as string;
  };
  // A rule that asks for the classification may not set it, so the other rules settle it first.
  const classification = resolve("data_classification", STRICTEST_FIRST, matching(""));
  const labelRules = matching(classification);
  const scope = resolve("memory_scope", NARROWEST_FIRST, labelRules);
  return { scope: scope === "team" && agent?.team === undefined ? "private" : scope, classification, labelRules };
}

export function judgeTurn(policy: Policy, identity: Identity, turn: Turn): Verdict {
  const labels = labelsOf(policy, identity, turn);
  const handedOff = turn.steps?.some(({ tool }) => isListed(policy.tools.handoff, tool));
  const wishes = Object.values(policy.gates.rules)
    .filter(({ when, save }) => holds(policy, when, turn, [identity.agent, labels.classification], save === "never"))
    .map(({ save }) => save);

  if (!turn.delivered) return { ...labels, save: "none", why: "undelivered" };
  if (!policy.gates.reply_types.includes(handedOff ? "handoff" : (turn.replyType ?? "normal"))) {
    return { ...labels, save: "none", why: "reply type" };
  }
  if (wishes.includes("never")) return { ...labels, save: "none", why: "forbidden" };
  if (wishes.length === 0) return { ...labels, save: "none", why: "no rule" };
  const mayShare = policy.shared.enabled && labels.classification !== "restricted";
  const shares = wishes.includes("shared") && mayShare && businessSteps(policy, turn).length > 0;
  return { ...labels, save: shares ? "shared" : "personal", why: "admitted" };
}

/** The first thing that must keep `reader` from a record which `writer` left in this pool. */
export function barrierBetween(
  policy: Policy,
  reader: Identity,
  writer: Identity,
  record: Pick<Verdict, "scope" | "classification"> | "shared",
): Barrier | undefined {
  if (reader.tenant !== writer.tenant) return "tenant";
  const entry = policy.agents?.[reader.agent];
  const cleared: string[] = entry?.allowed_classifications ?? policy.read.default_limits.allowed_classifications;
  if (record === "shared") return cleared.includes("internal") ? undefined : "classification";
  if (reader.user !== writer.user) return "user";
  const labelOf = ({ agent, labels }: Identity, label: string): unknown =>
    label === "agent_id" ? agent : labels?.[label];
  if (partitionsOf(policy).some((label) => labelOf(reader, label) !== labelOf(writer, label))) return "partition";
  if (!cleared.includes(record.classification)) return "classification";
  if (record.scope === "global" || entry?.reads_every_scope) return undefined;
  const isInside =
    record.scope === "team" ? entry?.team === policy.agents?.[writer.agent]?.team : reader.agent === writer.agent;
  return isInside ? undefined : "scope";
}

export function sharedActorOf({ namespaces, tenant, shared }: Policy): string {
  return namespaces.actor.replace("{tenant}", tenant).replace("{user}", shared.actor);
}
