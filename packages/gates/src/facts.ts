import { GateError } from "./errors.js";
import type { Roles } from "./roles.js";
import type { Step, Turn } from "./turn.js";

/** A turn's cheap facts in one integer, so that a decision allocates nothing: flags below, business steps above. */
export type Facts = number;

export const NOTE = 1;
export const SIDE_EFFECT = 2;
export const NOTABLE = 4;
export const SKILL_LOADED = 8;
export const HANDOFF = 16;
/** A business step says `ok: false`. */
export const FAILED = 32;
/** A business step has no verdict, so only its result can tell whether it failed. */
export const UNJUDGED = 64;
/** A sub-agent made a call. The other facts count it, until `ownPart` takes it out. */
export const DELEGATED = 128;
export const ONE_STEP = 256;

const NO_STEPS: readonly Step[] = [];

export function stepsOf(turn: Turn): readonly Step[] {
  if (typeof turn !== "object" || turn === null) throw new GateError("invalid_turn", "A turn must be an object");
  const steps = turn.steps ?? NO_STEPS;
  if (!Array.isArray(steps)) throw new GateError("invalid_turn", "A turn's `steps` must be a list");
  return steps;
}

export function factsOf(turn: Turn, roles: Roles): Facts {
  const steps = stepsOf(turn);
  let facts = 0;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] as Step;
    if (step?.delegated) facts |= DELEGATED;
    if (roles.mayBeListed(step?.tool)) {
      const role = roles.of(step?.tool);
      facts |= (role.handoff ? HANDOFF : 0) | (role.skill ? SKILL_LOADED : 0) | (role.sideEffect ? SIDE_EFFECT : 0);
      if (role.ignored) continue;
    }
    facts += ONE_STEP;
    if (step.ok !== true) facts |= step.ok === false ? FAILED : UNJUDGED;
  }
  if (typeof turn.note === "string" && turn.note.trim() !== "") facts |= NOTE;
  if (turn.notable === true) facts |= NOTABLE;
  if (turn.skillLoaded === true) facts |= SKILL_LOADED;
  return facts;
}

/** The turn without the calls that its sub-agents made. */
export function ownPart(turn: Turn): Turn {
  return { ...turn, steps: stepsOf(turn).filter((step) => !step?.delegated) };
}
