import { matchTools } from "../tools.js";
import type { Step, Turn } from "../turn.js";
import { disputedResults } from "./compare.js";
import { type ComparedSide, groupsOf } from "./compare-groups.js";
import { anyOf, distinctTools, type SampleTool } from "./compare-tools.js";
import type { Condition } from "./settings.js";

/** One thing that can be added to a turn: a flag, or a call that stands for all calls which act alike. */
export interface Move {
  adds: Pick<Turn, "note" | "notable" | "skillLoaded"> | Step;
  /** One bit for each fact that it makes true under one policy. */
  facts: bigint;
  /** Bits for rules that it triggers under both policies alike. Those can hide a difference, so fewer are better. */
  masks: bigint;
  /** Those of the `masks` that save the turn. A difference in labels or limits shows only on a turn that is saved. */
  admits: bigint;
  /** Whether it is a business step, under each policy. */
  counts: number[];
  /** The tools and the result that it takes, where not just any will do. */
  names: string[];
  /** An MCP server's tool that only combines what its server and its bare name each do. */
  isBlend?: boolean;
  /** The keys of a condition that it is chosen for, and that a plainer move would leave unmet. */
  serves: (keyof Condition)[];
  /** Whether it hands off under both policies. */
  handsOff?: boolean;
  /** What a turn with this move does, such as "calls `refund`". Absent for a plain call. */
  words?: string;
}

type Sides = readonly [ComparedSide, ComparedSide];
/** The bits of a fact, for the policies under which it holds. None for a fact that no condition asks about. */
type BitsOf = (fact: string, holds: boolean[]) => bigint;

/** Tools that neither policy tells apart. */
interface ToolClass extends Omit<Move, "adds" | "words"> {
  tools: SampleTool[];
  /** What it is called when its role says it all. */
  role?: string;
}

const FLAGS = [
  ["note", { note: "Prefers window seats." }, "has a note"],
  ["notable", { notable: true }, "is reported as notable"],
  ["skill_loaded", { skillLoaded: true }, "loads a Skill"],
] as const;

const ROLES = [
  ["side_effect", "sideEffect", "a tool with side effects"],
  ["skill_loaded", "skill", "a Skill"],
  ["handoff", "handoff", "a hand-off tool"],
] as const;

function classesOf(sides: Sides, conditions: Condition[], agent: string, bitsOf: BitsOf): Set<ToolClass> {
  const groups = groupsOf(sides, agent).map((group) => ({ ...group, matchers: group.lists.map(matchTools) }));
  const byEffect = new Map<string, ToolClass>();
  const byName = new Map<string, ToolClass>();

  for (const tool of distinctTools([sides[0].settings.tools, sides[1].settings.tools], conditions)) {
    const roles = sides.map(({ gate }) => gate.roleOf(tool.name));
    const counts = roles.map(({ ignored }) => Number(!ignored));
    const own: ToolClass = { facts: 0n, masks: 0n, admits: 0n, counts, names: [], serves: [], tools: [] };
    own.handsOff = roles.every(({ handoff }) => handoff);
    let isNamed = counts[0] !== counts[1];
    for (const [fact, role, words] of ROLES) {
      const holds = roles.map((one) => one[role]);
      const bits = bitsOf(fact, holds);
      if (bits === 0n) continue;
      own.facts |= bits;
      own.role = words;
      isNamed ||= holds[0] !== holds[1];
    }
    for (const [index, { matchers, seesEveryCall, onlyMasks }] of groups.entries()) {
      const holds = matchers.map((matches, side) => matches(tool.name) && (seesEveryCall || counts[side] === 1));
      const bits = bitsOf(`group ${index}`, holds);
      if (onlyMasks && holds[0] && holds[1]) {
        own.masks |= bits;
        if (!seesEveryCall) own.admits |= bits;
      } else if (bits !== 0n) {
        own.facts |= bits;
        isNamed = true;
      }
    }
    const parts = tool.parts?.flatMap((name) => byName.get(name) ?? []) ?? [];
    own.isBlend = parts.length === 2 && parts.reduce((facts, part) => facts | part.facts, 0n) === own.facts;
    if (isNamed) own.names = own.isBlend ? parts.flatMap(({ names }) => names) : [tool.name];
    else if (roles[0]?.sideEffect && own.role) own.serves.push("side_effect");
    if (!isNamed && own.admits !== 0n) own.serves.push("tool");

    const key = String([own.facts, own.masks, counts]);
    const known = byEffect.get(key) ?? own;
    known.tools.push(tool);
    byEffect.set(key, known);
    byName.set(tool.name, known);
  }
  return new Set(byEffect.values());
}

/** Every distinct thing that this agent's turn can do, as far as either policy can tell. */
export function movesOf(sides: Sides, conditions: Condition[], agent: string): Move[] {
  const asked = new Set(conditions.flatMap(Object.keys)).add("handoff");
  const lowBits = new Map<string, bigint>();
  function bitsOf(fact: string, [before, after]: boolean[]): bigint {
    if (!(before || after) || !(asked.has(fact) || fact.startsWith("group"))) return 0n;
    const low = lowBits.get(fact) ?? 1n << BigInt(2 * lowBits.size);
    lowBits.set(fact, low);
    return (before ? low : 0n) | (after ? low << 1n : 0n);
  }

  const moves: Move[] = FLAGS.map(([fact, adds, words]) => {
    return {
      adds,
      words,
      facts: bitsOf(fact, [true, true]),
      masks: 0n,
      admits: 0n,
      counts: [0, 0],
      names: [],
      serves: [fact],
    };
  });
  const disputed = disputedResults([sides[0].settings, sides[1].settings]);
  for (const { tools, role, ...call } of classesOf(sides, conditions, agent, bitsOf)) {
    const tool = tools[0]?.name ?? "";
    const what = call.names.length > 0 ? anyOf(tools) : role;
    moves.push({ ...call, adds: { tool, ok: true }, words: what && `calls ${what}` });

    const failures = [
      {
        adds: { tool, ok: false },
        fails: [true, true],
        words: `has a failed call${what ? ` to ${what}` : ""}`,
        names: [],
      },
      ...disputed.map(({ result, fails, words }) => {
        return {
          adds: { tool, result },
          fails,
          words: `calls ${what ?? "a tool"} whose result ${words}`,
          names: [words],
        };
      }),
    ];
    for (const { adds, fails, words, names } of failures) {
      const failed = bitsOf(
        "tool_failed",
        fails.map((one, side) => one && call.counts[side] === 1),
      );
      if (failed !== 0n)
        moves.push({
          ...call,
          adds,
          words,
          facts: call.facts | failed,
          serves: [...call.serves, "tool_failed"],
          names: [...call.names, ...names],
        });
    }
  }
  return moves.filter(({ facts, counts }) => facts !== 0n || counts.includes(1));
}
