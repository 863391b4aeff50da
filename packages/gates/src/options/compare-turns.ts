import type { ReplyType, Step, Turn } from "../turn.js";
import type { ComparedSide } from "./compare-groups.js";
import { type Move, movesOf } from "./compare-moves.js";
import { explore, type SampledRule, type State } from "./compare-search.js";

/** A smallest turn of its kind. Two turns are of one kind when no condition of either policy tells them apart. */
export interface Sample {
  state: State;
  replyType: ReplyType;
  /** False when the sample merely needs some reply type that both policies admit. */
  isAboutType: boolean;
}

/** The kinds of turn that one agent can have under two policies. */
export interface TurnSpace {
  /** Two spaces of one shape differ only in the names of tools, so a sample of one is a sample of the other. */
  shape: string;
  /** The smaller first, or nothing if there are over `most`. */
  samples(most: number): Sample[] | undefined;
  turnOf(sample: Sample): Turn;
  /** What the turn does, as phrases such as "has a note". */
  wordsOf(sample: Sample): string[];
}

const REPLY_TYPES: ReplyType[] = ["normal", "handoff", "silent", "fallback"];

/** Whether `whole` does all that `part` does. */
export function isPartOf(part: Sample, whole: Sample): boolean {
  const [mine, theirs] = [part.state, whole.state];
  return (
    (mine.facts & theirs.facts) === mine.facts &&
    (!part.isAboutType || part.replyType === whole.replyType) &&
    (!mine.isCounted || mine.counts.every((count, side) => count <= (theirs.counts[side] ?? 0))) &&
    mine.names.every((name) => theirs.names.includes(name))
  );
}

function weightOf({ facts, admits, picks, names }: State, moves: Move[]): number {
  const ones = facts.toString(2).replaceAll("0", "").length;
  return ones + 2 * picks.length + names.length + Number(admits > 0n) + Number(picks.some((at) => moves[at]?.isBlend));
}

function shapeOf(sides: readonly ComparedSide[], rules: SampledRule[][], moves: Move[]): string {
  const names = moves.flatMap((move) => move.names);
  return JSON.stringify([
    sides.map(({ settings }) => settings.gates.reply_types),
    rules.map((side) => side.map((rule) => ({ ...rule, when: { ...rule.when, tool: rule.when.tool && "some" } }))),
    moves.map((move) => [
      `${move.facts} ${move.masks} ${move.admits} ${move.counts} ${move.serves} ${move.isBlend} ${!move.words}`,
      move.names.map((name) => names.indexOf(name)),
    ]),
  ]);
}

/**
 * If two policies differ on any turn of this agent, they differ on one of the samples: the vocabulary of conditions
 * is closed, so there are only so many kinds of turn.
 */
export function turnSpace(sides: readonly [ComparedSide, ComparedSide], agent: string): TurnSpace {
  const rulesBySide = sides.map(({ settings, further }): SampledRule[] =>
    [...Object.values(settings.gates.rules), ...further].filter(({ when }) => when.agent?.includes(agent) ?? true),
  );
  const rules = rulesBySide.flat();
  const conditions = rules.map(({ when }) => when);
  const votes = (type: ReplyType): number =>
    sides.filter(({ settings }) => settings.gates.reply_types.includes(type)).length;
  const moves = movesOf(sides, conditions, agent).filter(({ handsOff }) => !handsOff || votes("handoff") > 0);

  // One reply type that both policies admit, one that both refuse if it can matter, and all that they disagree on.
  const usual = REPLY_TYPES.find((type) => votes(type) === 2);
  const refused = REPLY_TYPES.find((type) => votes(type) === 0 && votes("handoff") > 0);
  const types = [...(usual ? [usual] : []), ...REPLY_TYPES.filter((type) => type === refused || votes(type) === 1)];

  return {
    shape: shapeOf(sides, rulesBySide, moves),
    samples(most) {
      const weighed = explore(moves, rules, most / types.length)?.map((state) => ({
        state,
        weight: weightOf(state, moves),
      }));
      weighed?.sort((a, b) => a.weight - b.weight);
      return (
        weighed &&
        types.flatMap((replyType) =>
          weighed.map(({ state }) => ({ state, replyType, isAboutType: replyType !== usual })),
        )
      );
    },
    turnOf({ state, replyType }) {
      const turn: Turn = { user: "…", reply: "…", delivered: true, ...(replyType !== "normal" && { replyType }) };
      const steps: Step[] = [];
      for (const at of state.picks) {
        const { adds } = moves[at] as Move;
        if ("tool" in adds) steps.push(adds);
        else Object.assign(turn, adds);
      }
      if (steps.length > 0) turn.steps = steps;
      return turn;
    },
    wordsOf({ state, replyType, isAboutType }) {
      const words = new Set(state.picks.flatMap((at) => moves[at]?.words ?? []));
      const calls = Math.max(...state.counts);
      const orMore = conditions.some(({ min_tools = 0 }) => min_tools > calls) ? "" : " or more";
      if (state.isCounted) words.add(calls > 1 ? `makes ${calls}${orMore} business calls` : "makes a business call");
      return isAboutType ? [`ends in a \`${replyType}\` reply`, ...words] : [...words];
    },
  };
}
