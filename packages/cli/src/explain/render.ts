import type { TurnPlan, Write } from "@memwarden/core";

export interface Explanation extends Omit<TurnPlan, "withSharedText"> {
  tenant: string;
  policyHash: string;
  agent: string;
  /** Which turn of the file, from 1. */
  turn: number;
  turns: number;
  steps: { tool: string; ok: boolean | null }[];
  /** Every gate rule whose condition holds. */
  matchingRules: string[];
  /** Required labels that nothing gave, and that were made up. */
  standIns: string[];
  /** The policy asks for anonymized text in the shared write, which only a live layer can vouch for. */
  sharedTextLeftOut: boolean;
}

const OUTCOMES = {
  none: "skipped",
  personal: "saved for the user",
  shared: "saved for the user, and shared anonymously",
};

function pairs(values: Record<string, unknown>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");
}

function stage(name: string, ...lines: (string | false | undefined)[]): string {
  return (
    name.padEnd(10) +
    lines
      .filter(Boolean)
      .join("\n")
      .replace(/\n(?!\n)/g, `\n${" ".repeat(10)}`)
  );
}

function renderWrite({ pool, actorId, sessionId, metadata, namespaceVariables, messages }: Write): string {
  return stage(
    pool,
    `actor ${actorId}, session ${sessionId}`,
    pairs({ ...metadata, ...namespaceVariables }),
    ...messages.map(({ role, text }) => stage(role, text)),
  );
}

export function renderExplanation(explanation: Explanation): string {
  const { decision, labels, labelRules, note, steps, matchingRules, masked, writes, notShared, standIns } = explanation;
  const outcome = (ok: boolean | null): string => (ok === null ? "unknown" : ok ? "ok" : "failed");
  const others = matchingRules.filter((rule) => rule !== decision.rule);
  const stages = [
    `Turn ${explanation.turn} of ${explanation.turns}, by ${explanation.agent}, under the policy of ${explanation.tenant}\n`,
    stage("calls", steps.map(({ tool, ok }) => `${tool} (${outcome(ok)})`).join(", ") || "no business call"),
    stage(
      "label",
      pairs(labels),
      labelRules.length > 0 && `by the rules: ${labelRules.join(", ")}`,
      standIns.length > 0 && `made up, since a live session must give it: ${standIns.join(", ")} (set it with --label)`,
    ),
    stage(
      "gate",
      `${OUTCOMES[writes.at(-1)?.pool ?? "none"]}: ${decision.reason}`,
      others.length > 0 && `also matching: ${others.join(", ")}`,
      notShared && `not shared, because ${notShared}`,
    ),
    note &&
      stage(
        "note",
        `${note.text ? "kept" : "nothing left"}; sentences dropped: ${note.volatile} stale, ${note.echoed} not the user's`,
      ),
    writes.length > 0 &&
      stage(
        "redact",
        pairs(masked) || "nothing to mask in the arguments",
        explanation.trimmed && "trimmed to the payload limit",
      ),
    ...writes.map((write) => `\n${renderWrite(write)}`),
    explanation.sharedTextLeftOut && "\nNo Guardrail was called, so the shared write is shown without its text.",
  ];
  return stages.filter(Boolean).join("\n");
}
