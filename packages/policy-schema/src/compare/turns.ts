import type { Condition, Turn } from "@memwarden/gates/options";
import { entryOf, OTHER_AGENT } from "@memwarden/namespaces/options";
import { groupBy } from "../group.js";
import type { Settings } from "../policy.js";
import { quoteAll, series } from "../wording.js";
import type { Change } from "./change.js";
import { compareDescriptions, hasManyDescriptions, withoutDescriptions } from "./descriptions.js";
import { describeEdits, type Edit, editsBetween, undo } from "./edits.js";
import { createJudge, type Judge, type Outcome } from "./outcome.js";
import { shiftsBetween } from "./shifts.js";
import { type Witness, witnessesOf } from "./witnesses.js";

const MOST_AGENTS_NAMED = 4;

function rulesOf(...sides: Settings[]): { when: Condition }[] {
  return sides.flatMap(({ gates, labels }) => [...Object.values(gates.rules), ...Object.values(labels.rules)]);
}

/** The agents that the later policy serves, in groups that both policies treat alike. */
function agentGroups(before: Settings, after: Settings): [string, ...string[]][] {
  const rules = rulesOf(before, after);
  const named = [
    ...rules.flatMap(({ when }) => when.agent ?? []),
    ...Object.keys({ ...before.agents, ...after.agents }),
  ];
  const served = [OTHER_AGENT, ...[...new Set(named)].sort()].filter((agent) => entryOf(after, agent));
  // Examples come from a group's first agent, and are plainest for one that both policies serve.
  served.sort((a, b) => Number(!entryOf(before, a)) - Number(!entryOf(before, b)));
  const groups = groupBy(served, (agent) => {
    const entries = [before, after].map((side) => entryOf(side, agent)).map((entry) => [entry?.labels, !entry?.team]);
    return JSON.stringify([entries, rules.map(({ when }) => when.agent?.includes(agent))]);
  });
  return [...groups.values()];
}

function summaryOf({ shift, does }: Witness, agents: string[], everyAgent: string[]): string {
  const left = everyAgent.filter((agent) => !agents.includes(agent));
  const by = agents.includes(OTHER_AGENT)
    ? ` by any agent but ${quoteAll(left.sort(), "and", MOST_AGENTS_NAMED)}`
    : ` by ${quoteAll(agents.toSorted(), "or", MOST_AGENTS_NAMED)}`;
  const bare = { save: "A plain turn", ceiling: shift.to < shift.from ? "Every turn" : undefined }[shift.scale];
  const turn = (does.length === 0 && bare) || "A turn";
  return `${turn}${left.length > 0 ? by : ""}${does.length > 0 ? ` that ${series(does)}` : ""} ${shift.words}`;
}

/** Which turns are saved, how far, and with which labels. */
export function compareTurns(before: Settings, after: Settings): Change[] {
  if (!hasManyDescriptions([before, after])) return traceTurns(before, after);
  const { required } = before.labels;
  const traced = traceTurns(withoutDescriptions(before, required), withoutDescriptions(after, required));
  return [...traced, ...compareDescriptions(before, after)];
}

function traceTurns(before: Settings, after: Settings): Change[] {
  const edits = editsBetween(before, after);
  const basis = describeEdits(edits);
  if (edits.length === 0) return [];

  const judges = [createJudge(before), createJudge(after)] as const;
  const asksClassification = rulesOf(before, after).some(({ when }) => when.classification);
  const groups = agentGroups(before, after);
  const found: { witness: Witness; agents: [string, ...string[]] }[] = [];
  for (const agents of groups) {
    const witnesses = witnessesOf(judges, agents[0], asksClassification);
    if (!witnesses) return [tooIntricate(edits, basis)];
    found.push(...witnesses.map((witness) => ({ witness, agents })));
  }

  const causeOf = createBlame(before, judges[1], edits);
  return [...groupBy(found, ({ witness }) => summaryOf(witness, [], [])).values()].map((alike) => {
    const [{ witness, agents }] = alike;
    const write = { agent: agents[0], turn: witness.example };
    const { effect, locks, scale } = witness.shift;
    const summary = summaryOf(witness, [...new Set(alike.flatMap(({ agents }) => agents))], groups.flat());
    return { effect, locks, summary, basis, write, ...causeOf(write.agent, write.turn, scale) };
  });
}

/** Finds the line to point at: the first edit that, undone alone, changes the turn's outcome on this scale. */
function createBlame(
  before: Settings,
  after: Judge,
  edits: Edit[],
): (agent: string, turn: Turn, scale: string) => Pick<Change, "path" | "item"> {
  const undone = new Map<Edit, Judge>();
  return (agent, turn, scale) => {
    let outcome: Outcome | undefined;
    const matters = (edit: Edit): boolean => {
      outcome ??= after.forAgent(agent)(turn);
      const judge = undone.get(edit) ?? createJudge(undo(after.settings, before, edit.path));
      undone.set(edit, judge);
      return shiftsBetween(judge.forAgent(agent)(turn), outcome, []).some((shift) => shift.scale === scale);
    };
    const { path = ["gates"] } = (edits.length > 1 && edits.find(matters)) || edits[0] || {};
    const item = path[1] === "reply_types" ? turn.replyType : turn.steps?.[0]?.tool.replace(/something$/, "*");
    return { path, item };
  };
}

function tooIntricate(edits: Edit[], basis: string): Change {
  const summary =
    "So many rules changed together that their effect can't be listed; it may be wider, so change fewer at a time";
  return {
    effect: "widening",
    locks: ["gates", "labels", "read", "shared"],
    path: edits[0]?.path ?? [],
    summary,
    basis,
  };
}
