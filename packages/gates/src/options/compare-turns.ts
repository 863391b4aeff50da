import type { ReplyType, Step, Turn } from "../turn.js";
import type { ComparedSide } from "./compare-groups.js";
import { movesOf } from "./compare-moves.js";
import { explore, type SampledRule, type State } from "./compare-search.js";

/** A smallest turn of its kind. Two turns are of one kind when no condition of either policy tells them apart. */
export class Sample {
  readonly turn: Turn;
  readonly #state: State;
  /** Present when the sample is about this reply type, and doesn't merely need one. */
  readonly #type: ReplyType | undefined;

  constructor(state: State, replyType: ReplyType, isUsualType: boolean) {
    this.#state = state;
    this.#type = isUsualType ? undefined : replyType;
    this.turn = { user: "…", reply: "…", delivered: true, ...(replyType !== "normal" && { replyType }) };
    const steps: Step[] = [];
    for (const { adds } of state.moves) "tool" in adds ? steps.push(adds) : Object.assign(this.turn, adds);
    if (steps.length > 0) this.turn.steps = steps;
  }

  /** Whether `other` does all that this turn does. */
  isPartOf(other: Sample): boolean {
    const [mine, theirs] = [this.#state, other.#state];
    return (
      (mine.facts & theirs.facts) === mine.facts &&
      (this.#type === undefined || this.#type === other.#type) &&
      (!isCounted(mine) || mine.counts.every((count, side) => count <= (theirs.counts[side] ?? 0))) &&
      mine.names.every((name) => theirs.names.includes(name))
    );
  }

  /** What the turn does, as phrases such as "has a note". */
  get words(): string[] {
    const { moves, counts } = this.#state;
    const words = new Set(moves.flatMap((move) => move.words ?? []));
    const calls = Math.max(...counts);
    if (isCounted(this.#state))
      words.add(calls > 1 ? `makes ${calls} or more business calls` : "makes a business call");
    return this.#type ? [`ends in a \`${this.#type}\` reply`, ...words] : [...words];
  }
}

/** Whether some call is there only to add to the number of calls. */
function isCounted({ moves }: State): boolean {
  return moves.some((move, at) => move.words === undefined || moves.indexOf(move) < at);
}

const REPLY_TYPES: ReplyType[] = ["normal", "handoff", "silent", "fallback"];

function weightOf({ facts, admits, moves, names }: State): number {
  const ones = facts.toString(2).replaceAll("0", "").length;
  return ones + 2 * moves.length + names.length + Number(admits > 0n) + Number(moves.some((move) => move.isBlend));
}

/** One reply type that both policies admit, one that both refuse if it can matter, and all that they disagree on. */
function distinctTypes(sides: readonly ComparedSide[]): { usual?: ReplyType; types: ReplyType[] } {
  const votes = (type: ReplyType): number =>
    sides.filter(({ settings }) => settings.gates.reply_types.includes(type)).length;
  const usual = REPLY_TYPES.find((type) => votes(type) === 2);
  const refused = REPLY_TYPES.find((type) => votes(type) === 0 && votes("handoff") > 0);
  const others = REPLY_TYPES.filter((type) => type === refused || votes(type) === 1);
  return { usual, types: usual ? [usual, ...others] : others };
}

/**
 * Gives, for an agent, turns on which two policies differ if they differ on any turn at all: the vocabulary of
 * conditions is closed, so there are only so many kinds of turn. The smaller come first. Past `most` it gives nothing.
 */
export function createSampler(
  sides: readonly [ComparedSide, ComparedSide],
  most: number,
): (agent: string) => Sample[] | undefined {
  const all = sides.flatMap(({ settings, further }): SampledRule[] => [
    ...Object.values(settings.gates.rules),
    ...further,
  ]);
  const { usual, types } = distinctTypes(sides);
  const cache = new Map<string, Sample[] | undefined>();

  const refusesHandoffs = sides.every(({ settings }) => !settings.gates.reply_types.includes("handoff"));

  function sample(rules: SampledRule[], agent: string): Sample[] | undefined {
    const moves = movesOf(
      sides,
      rules.map(({ when }) => when),
      agent,
    ).filter((move) => !(move.handsOff && refusesHandoffs));
    const states = explore(moves, rules, most / types.length);
    const ordered = states?.map((state) => ({ state, weight: weightOf(state) })).sort((a, b) => a.weight - b.weight);
    return ordered && types.flatMap((type) => ordered.map(({ state }) => new Sample(state, type, type === usual)));
  }

  return (agent) => {
    const applies = all.map(({ when }) => when.agent?.includes(agent) ?? true);
    const key = String(applies);
    if (!cache.has(key))
      cache.set(
        key,
        sample(
          all.filter((_, at) => applies[at]),
          agent,
        ),
      );
    return cache.get(key);
  };
}
