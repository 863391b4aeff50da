import { isPartOf, type Sample, type Turn, type TurnSpace, turnSpace } from "@memwarden/gates/options";
import { entryOf } from "@memwarden/namespaces/options";
import { LIMITS } from "../limits.js";
import type { Judge } from "./outcome.js";
import { isWithin, type Shift, shiftsBetween } from "./shifts.js";

/** One way in which an agent's turns fare differently. */
export interface Witness {
  shift: Shift;
  /** The least that a turn must do for the shift, as phrases. */
  does: string[];
  /** A smallest turn that does it, and really is stored differently. */
  example: Turn;
}

/** A sample, with the classification that its caller gives it. */
interface Trial {
  sample: Sample;
  marked?: string;
}

interface Found extends Trial {
  shift: Shift;
  example?: Trial;
}

const MOST_SHAPES = 256;
/** Tenants of one base mostly differ in the names of their tools alone, so one search serves many. */
const foundByShape = new Map<string, Found[] | undefined>();

function turnOf(space: TurnSpace, { sample, marked }: Trial): Turn {
  const turn = space.turnOf(sample);
  return marked ? { ...turn, labels: { data_classification: marked } } : turn;
}

function search(
  space: TurnSpace,
  [before, after]: readonly [Judge, Judge],
  agent: string,
  marks: (string | undefined)[],
): Found[] | undefined {
  const samples = space.samples(LIMITS.comparedTurns);
  if (!samples) return undefined;
  const [was, is] = [before.forAgent(agent), after.forAgent(agent)];
  const found: Found[] = [];
  for (const trial of marks.flatMap((marked) => samples.map((sample) => ({ sample, marked })))) {
    const turn = turnOf(space, trial);
    for (const shift of shiftsBetween(was(turn), is(turn), before.settings.labels.required)) {
      const smaller = found.filter(
        (known) =>
          isWithin(shift, known.shift) &&
          (known.marked ?? trial.marked) === trial.marked &&
          isPartOf(known.sample, trial.sample),
      );
      if (!smaller[0]) found.push({ ...trial, shift, example: shift.shows ? trial : undefined });
      else if (shift.shows && !smaller.some(({ example }) => example)) smaller[0].example = trial;
    }
  }
  return found;
}

/** Nothing if there are too many kinds of turn to try. */
export function witnessesOf(
  judges: readonly [Judge, Judge],
  agent: string,
  asksClassification: boolean,
): Witness[] | undefined {
  const space = turnSpace(judges, agent);
  // All that an outcome depends on besides the shape.
  const labelling = judges.map(({ settings }) => {
    const { labels, team } = entryOf(settings, agent) ?? {};
    return [
      labels,
      !team,
      settings.labels.default,
      settings.labels.required,
      Object.keys(settings.labels.rules),
      settings.shared.enabled,
    ];
  });
  const key = space.shape + JSON.stringify([labelling, asksClassification]);
  if (!foundByShape.has(key)) {
    if (foundByShape.size >= MOST_SHAPES) foundByShape.clear();
    foundByShape.set(
      key,
      search(space, judges, agent, asksClassification ? [undefined, "internal", "restricted"] : [undefined]),
    );
  }
  return foundByShape.get(key)?.flatMap(({ shift, sample, marked, example }) => {
    const does = [...space.wordsOf(sample), ...(marked ? [`is marked \`${marked}\` by the caller`] : [])];
    return example ? { shift, does, example: turnOf(space, example) } : [];
  });
}
