import type { Gate } from "../gate.js";
import type { Condition, GateSettings } from "./settings.js";

/** One of two policies under comparison. */
export interface ComparedSide {
  settings: GateSettings;
  gate: Gate;
  /** Conditions outside the gates that bear on a turn, such as label rules, each with a name for what it leads to. */
  further: { when: Condition; outcome: string }[];
}

/** Rules that differ only in their `tool` lists act as one rule, with one list under each policy. */
interface Group {
  lists: string[][];
  seesEveryCall: boolean;
  onlyMasks: boolean;
}

const SAME_UNDER_ANY_TOOLS = new Set(["note", "notable"]);

export function groupsOf(sides: readonly ComparedSide[], agent: string): Group[] {
  const sameTools = new Set(sides.map(({ settings }) => JSON.stringify(settings.tools))).size === 1;
  const groups = new Map<string, Group>();
  for (const [side, { settings, further }] of sides.entries()) {
    const rules = Object.values(settings.gates.rules).map(({ when, save }) => ({ when, outcome: save, isGate: true }));
    for (const { when, outcome, isGate } of [...rules, ...further.map((one) => ({ ...one, isGate: false }))]) {
      const { tool, agent: agents, ...rest } = when;
      if (!tool || agents?.includes(agent) === false) continue;
      const key = JSON.stringify([isGate, outcome, Object.entries(rest).sort()]);
      const isStable = Object.keys(rest).every(
        (name) => SAME_UNDER_ANY_TOOLS.has(name) || (sameTools && name !== "classification"),
      );
      const seesEveryCall = !isGate || outcome === "never";
      const group = groups.get(key) ?? { lists: [[], []], seesEveryCall, onlyMasks: isGate && isStable };
      groups.set(key, group);
      group.lists[side]?.push(...tool);
    }
  }
  return [...groups.values()];
}
