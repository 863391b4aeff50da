import { RECORD_TYPE_KEY } from "./keys.js";
import type { MemoryType } from "./options/settings.js";
import type { ServiceMemory, ServiceRecord, ServiceStrategy, StrategyKind } from "./service.js";
import { ACTOR_TEMPLATE, compileTemplate, type Template, type Variables } from "./templates.js";

/** One kind of record that a strategy keeps, and where. An episodic strategy has two: episodes and reflections. */
export interface Shelf {
  strategyId: string;
  strategyName: string;
  kind: StrategyKind;
  type: MemoryType;
  template: Template;
  /** Keys that reach a record unchanged. */
  strictKeys: string[];
  /** Keys whose value a model picks. */
  inferredKeys: string[];
}

/** Where a record stands in a Memory. */
export interface Placement {
  shelf: Shelf;
  variables: Variables;
}

const KINDS: Record<string, StrategyKind> = {
  SEMANTIC: "semantic",
  USER_PREFERENCE: "user_preference",
  SUMMARIZATION: "summary",
  SUMMARY: "summary",
  EPISODIC: "episodic",
  SELF_MANAGED: "self_managed",
};

export const TYPE_OF_KIND: Readonly<Record<StrategyKind, MemoryType>> = {
  semantic: "fact",
  self_managed: "fact",
  user_preference: "preference",
  summary: "summary",
  episodic: "episode",
};

const compiled = new WeakMap<ServiceMemory, Shelf[]>();

/** What a Memory holds and where, from GetMemory's answer. */
export function shelvesOf(memory: ServiceMemory): readonly Shelf[] {
  let shelves = compiled.get(memory);
  if (!shelves) {
    shelves = (memory.strategies ?? []).flatMap(shelvesOfStrategy);
    compiled.set(memory, shelves);
  }
  return shelves;
}

function shelvesOfStrategy(strategy: ServiceStrategy): Shelf[] {
  // Every override reports the type CUSTOM, and names its kind in its configuration.
  const named = strategy.type === "CUSTOM" ? strategy.configuration?.type : strategy.type;
  const kind = KINDS[named?.replace(/_OVERRIDE$/, "") ?? ""];
  const { strategyId } = strategy;
  if (!kind || !strategyId) return [];

  const templateOf = (holder: Pick<ServiceStrategy, "namespaceTemplates" | "namespaces"> = {}): Template =>
    compileTemplate(holder.namespaceTemplates?.[0] ?? holder.namespaces?.[0] ?? ACTOR_TEMPLATE, strategyId);
  const schema = strategy.memoryRecordSchema?.metadataSchema ?? [];
  const keys = (strict: boolean): string[] =>
    schema.flatMap(({ key, extractionType }) =>
      key && strict === (extractionType === "STRICTLY_CONSISTENT") ? key : [],
    );
  const shelf: Shelf = {
    strategyId,
    strategyName: strategy.name ?? strategyId,
    kind,
    type: TYPE_OF_KIND[kind],
    template: templateOf(strategy),
    strictKeys: keys(true),
    inferredKeys: keys(false),
  };
  if (kind !== "episodic") return [shelf];

  const reflection = strategy.configuration?.reflection;
  const holder =
    reflection?.episodicReflectionConfiguration ??
    reflection?.customReflectionConfiguration?.episodicReflectionOverride;
  return [shelf, { ...shelf, type: "reflection", template: templateOf(holder), strictKeys: [], inferredKeys: [] }];
}

/** Finds a record's shelf, and its owner as `variables.actorId`. Nothing if its namespace fits no template. */
export function locate(memory: ServiceMemory, record: ServiceRecord): Placement | undefined {
  const [namespace, ...others] = record.namespaces ?? [];
  if (namespace === undefined || others.length > 0) return undefined;
  const shelves = shelvesOf(memory);
  // A record written directly may name no strategy.
  const named = shelves.some((shelf) => shelf.strategyId === record.memoryStrategyId);
  for (const shelf of shelves) {
    if (named && shelf.strategyId !== record.memoryStrategyId) continue;
    if (shelf.kind === "episodic" && isReflection(record) !== (shelf.type === "reflection")) continue;
    const variables = shelf.template.match(namespace);
    if (variables) return { shelf, variables };
  }
  return undefined;
}

/** A reflection that was restored or copied is stamped BASE, like all that is written directly, so its text counts too. */
function isReflection(record: ServiceRecord): boolean {
  if (record.metadata?.[RECORD_TYPE_KEY]?.stringValue === "REFLECTION") return true;
  const text = record.content?.text ?? "";
  const has = (field: string): boolean => text.includes(`"${field}"`) || text.includes(`<${field}>`);
  return has("title") && has("hints") && !has("intent");
}
