import { type Condition, createSampler, type Sample, type Turn } from "@memwarden/gates/options";
import { entryOf, OTHER_AGENT } from "@memwarden/namespaces/options";
import { LIMITS } from "../limits.js";
import type { Settings } from "../policy.js";
import { quoteAll, series } from "../wording.js";
import type { Change } from "./change.js";
import { describeEdits, type Edit, editsBetween, undo } from "./edits.js";
import { createJudge, type Judge, type Outcome } from "./outcome.js";
import { isWithin, type Shift, shiftsBetween } from "./shifts.js";

/** A smallest turn with some shift, and the smallest one that contains it and really is stored differently. */
interface Witness {
  shift: Shift;
  sample: Sample;
  /** The classification that the caller gives the turn. */
  marked?: string;
  example?: Turn;
}

const MOST_AGENTS_NAMED = 4;

function rulesOf(...sides: Settings[]): { when: Condition }[] {
  return sides.flatMap(({ gates, labels }) => [...Object.values(gates.rules), ...Object.values(labels.rules)]);
}

/** The agents that the later policy serves, in groups that both policies treat alike. */
function agentGroups(before: Settings, after: Settings): string[][] {
  const rules = rulesOf(before, after);
  const named = [
    ...rules.flatMap(({ when }) => when.agent ?? []),
    ...Object.keys({ ...before.agents, ...after.agents }),
  ];
  const served = [OTHER_AGENT, ...[...new Set(named)].sort()].filter((agent) => entryOf(after, agent));
  const groups = new Map<string, string[]>();
  // Examples come from a group's first agent, and are plainest for one that both policies serve.
  for (const agent of served.sort((a, b) => Number(!entryOf(before, a)) - Number(!entryOf(before, b)))) {
    const entries = [before, after].map((side) => entryOf(side, agent)).map((entry) => [entry?.labels, !entry?.team]);
    const key = JSON.stringify([entries, rules.map(({ when }) => when.agent?.includes(agent))]);
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(agent);
  }
  return [...groups.values()];
}

function witnessesOf(samples: Sample[], marks: (string | undefined)[], shiftsOf: (turn: Turn) => Shift[]): Witness[] {
  const witnesses: Witness[] = [];
  for (const marked of marks) {
    for (const sample of samples) {
      const turn = marked ? { ...sample.turn, labels: { data_classification: marked } } : sample.turn;
      for (const shift of shiftsOf(turn)) {
        const smaller = witnesses.filter(
          (known) =>
            isWithin(shift, known.shift) && (known.marked ?? marked) === marked && known.sample.isPartOf(sample),
        );
        if (smaller.length === 0) witnesses.push({ shift, sample, marked, example: shift.shows ? turn : undefined });
        else if (shift.shows && !smaller.some(({ example }) => example)) (smaller[0] as Witness).example = turn;
      }
    }
  }
  return witnesses.filter(({ example }) => example);
}

function summaryOf({ shift, sample, marked }: Witness, agents: string[], everyAgent: string[]): string {
  const left = everyAgent.filter((agent) => !agents.includes(agent));
  const by = agents.includes(OTHER_AGENT)
    ? ` by any agent but ${quoteAll(left.sort(), "and", MOST_AGENTS_NAMED)}`
    : ` by ${quoteAll(agents.toSorted(), "or", MOST_AGENTS_NAMED)}`;
  const does = [...sample.words, ...(marked ? [`is marked \`${marked}\` by the caller`] : [])];
  const bare = { save: "A plain turn", ceiling: shift.to < shift.from ? "Every turn" : undefined }[shift.scale];
  const turn = (does.length === 0 && bare) || "A turn";
  return `${turn}${left.length > 0 ? by : ""}${does.length > 0 ? ` that ${series(does)}` : ""} ${shift.words}`;
}

/** Which turns are saved, how far, and with which labels. */
export function compareTurns(before: Settings, after: Settings): Change[] {
  const edits = editsBetween(before, after);
  const basis = describeEdits(edits);
  if (edits.length === 0) return [];

  const judges = [createJudge(before), createJudge(after)] as const;
  const samplesOf = createSampler(judges, LIMITS.comparedTurns);
  const asksClassification = rulesOf(before, after).some(({ when }) => when.classification);
  const marks = asksClassification ? [undefined, "internal", "restricted"] : [undefined];
  const groups = agentGroups(before, after);
  const found = new Map<string, { witness: Witness; agents: string[] }>();

  for (const agents of groups) {
    const agent = agents[0] ?? OTHER_AGENT;
    const samples = samplesOf(agent);
    if (!samples) return [tooIntricate(edits, basis)];
    const [was, is] = [judges[0].forAgent(agent), judges[1].forAgent(agent)];
    for (const witness of witnessesOf(samples, marks, (turn) =>
      shiftsBetween(was(turn), is(turn), before.labels.required),
    )) {
      const key = summaryOf(witness, [], []);
      found
        .set(key, found.get(key) ?? { witness, agents: [] })
        .get(key)
        ?.agents.push(...agents);
    }
  }

  const causeOf = createBlame(before, judges[1], edits);
  return [...found.values()].map(({ witness, agents }) => {
    const write = { agent: agents[0] ?? OTHER_AGENT, turn: witness.example ?? witness.sample.turn };
    const { effect, locks, scale } = witness.shift;
    const summary = summaryOf(witness, [...new Set(agents)], groups.flat());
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
    const outcome: Outcome = after.forAgent(agent)(turn);
    const matters = (edit: Edit): boolean => {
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
