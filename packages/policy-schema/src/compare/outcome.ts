import { type ComparedSide, createGate, type Turn } from "@memwarden/gates/options";
import {
  bindCaller,
  CLASSIFICATIONS,
  type Classification,
  entryOf,
  type Labels,
  resolveLabels,
} from "@memwarden/namespaces/options";
import type { Settings } from "../policy.js";

export const SKIPPED = 0;
export const PERSONAL = 1;
export const SHARED = 2;

export interface Outcome {
  /** How far the turn is saved. */
  save: number;
  /** How far it could be saved, if every admitting rule matched. */
  ceiling: number;
  labels: Labels;
  /** Equal for equal labels. */
  labelsKey: string;
  /** Whether each step is stored, if the turn is. */
  calls: boolean[];
}

export interface Judge extends ComparedSide {
  settings: Settings;
  /** An agent that the policy refuses is judged as if it were listed with the defaults. */
  forAgent(agent: string): (turn: Turn) => Outcome;
}

/** The gate and the labelling that the planner uses, without the masking that follows them. */
export function createJudge(settings: Settings): Judge {
  const gate = createGate({ tools: settings.tools, gates: settings.gates, hash: "" });
  const rules = Object.entries(settings.labels.rules).map(([name, rule]) => ({
    name,
    ...rule,
    holds: gate.compile(rule.when),
  }));

  const hasLateRules = rules.some(({ when }) => when.classification);

  function forAgent(agent: string): (turn: Turn) => Outcome {
    const listed = { ...settings, agents: { [agent]: entryOf(settings, agent) ?? {} } };
    const caller = bindCaller(listed, { tenant: "any", user: "any", agent });
    const known = new Map<string, Pick<Outcome, "labels" | "labelsKey">>();

    function label(turn: Turn, classification?: Classification): Pick<Outcome, "labels" | "labelsKey"> {
      const matched = rules.filter(({ holds }) => holds(turn, { agent, classification })).map(({ name }) => name);
      const key = `${classification} ${matched}`;
      let labelled = known.get(key);
      if (!labelled) {
        const labels = resolveLabels(caller, classification && { data_classification: classification }, matched);
        labelled = { labels, labelsKey: JSON.stringify(labels) };
        known.set(key, labelled);
      }
      return labelled;
    }

    return (turn) => {
      const roles = turn.steps?.map(({ tool }) => gate.roleOf(tool)) ?? [];
      const calls = roles.map(({ ignored }) => !ignored);
      const own = label(turn);
      const marked = turn.labels?.data_classification as Classification | undefined;
      // A caller that would loosen the policy's label is refused.
      if (marked && CLASSIFICATIONS.indexOf(marked) < CLASSIFICATIONS.indexOf(own.labels.data_classification)) {
        return { save: SKIPPED, ceiling: SKIPPED, ...own, calls };
      }
      const { labels, labelsKey } =
        marked || hasLateRules ? label(turn, marked ?? own.labels.data_classification) : own;

      const { save, rule } = gate.decide(turn, { agent, classification: labels.data_classification });
      const type = roles.some(({ handoff }) => handoff) ? "handoff" : (turn.replyType ?? "normal");
      const isBarred = save === "none" && (rule !== undefined || !settings.gates.reply_types.includes(type));
      const mayShare = settings.shared.enabled && labels.data_classification !== "restricted";
      const ceiling = isBarred ? SKIPPED : mayShare ? SHARED : PERSONAL;
      const isShared = save === "shared" && mayShare && calls.includes(true);
      return { save: isShared ? SHARED : save === "none" ? SKIPPED : PERSONAL, ceiling, labels, labelsKey, calls };
    };
  }

  const further = rules.map(({ when, set }) => ({ when, outcome: JSON.stringify(Object.entries(set).sort()) }));
  return { settings, gate, further, forAgent };
}
