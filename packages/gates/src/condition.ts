import { FAILED, type Facts, NOTABLE, NOTE, ONE_STEP, SIDE_EFFECT, SKILL_LOADED, stepsOf, UNJUDGED } from "./facts.js";
import type { Condition } from "./options/settings.js";
import type { Roles } from "./roles.js";
import { cacheByTool, matchTools } from "./tools.js";
import type { Step, Turn } from "./turn.js";

/** What the session knows and the turn doesn't. */
export interface GateContext {
  agent?: string;
  classification?: string;
}

export interface StepReader {
  roles: Roles;
  failed(step: Step): boolean;
}

/** A condition as data of one shape, which `holds` evaluates. */
export interface Test {
  mask: number;
  expected: number;
  minFacts: number;
  failed: boolean | undefined;
  tool: ((tool: string) => boolean) | undefined;
  agents: Set<string | undefined> | undefined;
  classifications: Set<string | undefined> | undefined;
}

const FLAGS = [
  ["note", NOTE],
  ["side_effect", SIDE_EFFECT],
  ["notable", NOTABLE],
  ["skill_loaded", SKILL_LOADED],
] as const;

/** `calls` says which calls `tool` looks at. A rule that protects must see all, or `ignore` would be a way around it. */
export function compileTest(when: Condition, calls: "all" | "business", reader: StepReader): Test {
  let mask = 0;
  let expected = 0;
  for (const [key, flag] of FLAGS) {
    if (when[key] !== undefined) mask |= flag;
    if (when[key]) expected |= flag;
  }
  const isListed = when.tool && matchTools(when.tool);
  return {
    mask,
    expected,
    minFacts: (when.min_tools ?? 0) * ONE_STEP,
    failed: when.tool_failed,
    tool: isListed && cacheByTool((tool) => isListed(tool) && (calls === "all" || !reader.roles.of(tool).ignored)),
    agents: when.agent && new Set(when.agent),
    classifications: when.classification && new Set(when.classification),
  };
}

/** False when a turn's flags alone rule the condition out. */
export function mayHold(test: Test, flags: Facts): boolean {
  const ruledOut = test.failed ? (flags & (FAILED | UNJUDGED)) === 0 : test.failed === false && (flags & FAILED) !== 0;
  return !ruledOut && (flags & test.mask) === test.expected;
}

/** Cheapest first: results are read only when nothing else settles the condition. */
export function holds(
  test: Test,
  facts: Facts,
  turn: Turn,
  context: GateContext | undefined,
  reader: StepReader,
): boolean {
  return (
    (facts & test.mask) === test.expected &&
    facts >= test.minFacts &&
    (test.agents === undefined || test.agents.has(context?.agent)) &&
    (test.classifications === undefined || test.classifications.has(context?.classification)) &&
    (test.tool === undefined || called(turn, test.tool)) &&
    (test.failed === undefined ||
      test.failed === ((facts & FAILED) !== 0 || ((facts & UNJUDGED) !== 0 && anyFailed(turn, reader))))
  );
}

function called(turn: Turn, isListed: (tool: string) => boolean): boolean {
  return stepsOf(turn).some((step) => isListed(step.tool));
}

function anyFailed(turn: Turn, reader: StepReader): boolean {
  return stepsOf(turn).some((step) => !reader.roles.of(step.tool).ignored && reader.failed(step));
}
