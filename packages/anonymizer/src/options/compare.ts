import type { AnonymizerSection } from "./settings.js";

export interface AnonymizerChange {
  effect: "widening" | "narrowing";
  /** The setting, from the top of a policy, and for a list its entry. */
  path: string[];
  item?: string;
  summary: string;
}

/** Looser is less masking. What another pattern or Guardrail finds can't be told, so any change of one is looser. */
export function* compareAnonymizer(before: AnonymizerSection, after: AnonymizerSection): Iterable<AnonymizerChange> {
  const path = ["anonymizer", "personal"];
  for (const item of before.personal.filter((kind) => !after.personal.includes(kind))) {
    yield { effect: "widening", path, item, summary: `\`${item}\` is no longer masked in the user's own memory` };
  }
  for (const item of after.personal.filter((kind) => !before.personal.includes(kind))) {
    yield { effect: "narrowing", path, item, summary: `\`${item}\` is now masked in the user's own memory too` };
  }

  const [was, is] = [new Map(Object.entries(before.patterns)), new Map(Object.entries(after.patterns))];
  for (const name of new Set([...was.keys(), ...is.keys()])) {
    const [old, now] = [was.get(name), is.get(name)];
    if (old === now) continue;
    const path = ["anonymizer", "patterns", name];
    if (old === undefined) {
      yield { effect: "narrowing", path, summary: `Text that matches \`${now}\` is now found as \`${name}\`` };
    } else if (now === undefined) {
      yield { effect: "widening", path, summary: `Text that matches \`${old}\` is no longer found as \`${name}\`` };
    } else {
      const summary = `The pattern \`${name}\` changed from \`${old}\` to \`${now}\`, and may miss what it found`;
      yield { effect: "widening", path, summary };
    }
  }

  const [old, now] = [before, after].map(
    ({ guardrail }) => guardrail && `\`${guardrail.id}\` version ${guardrail.version}`,
  );
  if (old !== now) {
    const summary = old
      ? `Text is no longer checked by the Guardrail ${old}${now ? `, but by ${now}` : ""}`
      : `Text is now checked by the Guardrail ${now}`;
    yield { effect: old ? "widening" : "narrowing", path: ["anonymizer", "guardrail"], summary };
  }
}
