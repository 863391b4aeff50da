import type { LocalGuardrail } from "@memwarden/agentcore-local";
import { createPlanner, type Policy } from "@memwarden/core";

/** A name that no local layer knows, so it is masked only if the Guardrail's answer is used. */
export const NICKNAME = "wobblekin";

const NICKNAMES = new RegExp(NICKNAME, "g");

/**
 * Stands in for each Guardrail that the policies name. Besides the nickname it finds no more than the local layer
 * does, so a case shows what would be shared if the real one added nothing.
 */
export function standInGuardrails(policies: readonly Policy[]): LocalGuardrail[] {
  const guardrails = new Map<string, LocalGuardrail>();
  for (const policy of policies) {
    const { guardrail } = policy.anonymizer;
    const key = JSON.stringify(guardrail);
    if (!guardrail || guardrails.has(key)) continue;
    const { anonymizer } = createPlanner(policy);
    guardrails.set(key, {
      ...guardrail,
      detect(text) {
        const found = anonymizer.detect(text.replace(NICKNAMES, " ".repeat(NICKNAME.length)), {
          kinds: ["name", "email", "phone"],
        });
        const nicknames = Array.from(text.matchAll(NICKNAMES), ({ index }) => ({
          start: index,
          end: index + NICKNAME.length,
          type: "name",
        }));
        return [...found, ...nicknames].sort((a, b) => a.start - b.start);
      },
    });
  }
  return [...guardrails.values()];
}
