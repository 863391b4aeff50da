import type { Content, Memory, Strategy } from "./model.js";

const VARIABLE = /\{(\w+)\}/g;

export function variablesIn(template: string): string[] {
  return [...template.matchAll(VARIABLE)].map((match) => match[1] as string);
}

/** Undefined if the write didn't supply one of the variables. */
export function namespaceFor(template: string, strategy: Strategy, content: Content): string | undefined {
  const { actorId, sessionId, variables } = content;
  const values = new Map(Object.entries({ ...variables, actorId, sessionId, memoryStrategyId: strategy.id }));
  if (!variablesIn(template).every((name) => values.has(name))) return undefined;
  return template.replace(VARIABLE, (_, name) => values.get(name) as string);
}

/** The actor whose namespace this is, going by the segment that a template gives to `{actorId}`. */
export function actorOf(memory: Memory, namespace: string): string | undefined {
  const segments = namespace.split("/");
  for (const { id, template } of memory.strategies) {
    const parts = template.replaceAll("{memoryStrategyId}", id).split("/");
    const at = parts.indexOf("{actorId}");
    const fits = parts.slice(0, at).every((part, index) => part.includes("{") || part === segments[index]);
    if (at >= 0 && fits) return segments[at];
  }
  return undefined;
}
