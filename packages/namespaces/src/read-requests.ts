import { barrier } from "./access.js";
import type { Caller } from "./caller.js";
import type { Pool } from "./can-read.js";
import { metadataValue } from "./ids.js";
import { RECORD_TYPE_KEY } from "./keys.js";
import type { ReadScope } from "./read-plan.js";
import type { MetadataFilter, RecordSelector } from "./service.js";
import type { Shelf } from "./strategies.js";

export interface ReadRequest {
  pool: Pool;
  selector: RecordSelector;
  /** One selector for each set of labels that the caller may read, for when forbidden records filled a page. */
  fanOut(): RecordSelector[];
}

/** The service takes five filters, and a fan-out adds two. */
const MAX_PUSHED_FILTERS = 3;

export function sharedRequest(where: RecordSelector["where"], { types }: ReadScope): ReadRequest {
  const selector: RecordSelector = { where };
  if (!types.includes("episode")) selector.metadataFilters = [equals(RECORD_TYPE_KEY, "REFLECTION")];
  if (!types.includes("reflection")) selector.metadataFilters = [equals(RECORD_TYPE_KEY, "BASE")];
  return { pool: "shared", selector, fanOut: () => [selector] };
}

export function personalRequest(
  { reader, settings }: Caller,
  shelf: Shelf,
  where: RecordSelector["where"],
  { filters }: ReadScope,
  indexed: ReadonlySet<string | undefined>,
): ReadRequest {
  const { unlabelled } = settings.namespaces;
  const pushed = shelf.type === "episode" ? [equals(RECORD_TYPE_KEY, "BASE")] : [];
  for (const [name, [value, ...others]] of filters) {
    const carried = shelf.strictKeys.includes(name) || shelf.inferredKeys.includes(name);
    // The store can't know that a record with no label counts as having this one.
    const assumed = unlabelled[name as keyof typeof unlabelled] === value;
    if (value === undefined || others.length > 0 || assumed || !carried || !indexed.has(name)) continue;
    if (pushed.length < MAX_PUSHED_FILTERS) pushed.push(equals(name, metadataValue(value)));
  }
  const select = (...further: MetadataFilter[]): RecordSelector => {
    const replaced = further.map(({ left }) => left.metadataKey);
    const all = [...pushed.filter(({ left }) => !replaced.includes(left.metadataKey)), ...further];
    return { where, metadataFilters: all.length > 0 ? all : undefined };
  };

  const fanOut = (): RecordSelector[] => {
    if (!indexed.has("data_classification")) return [select()];
    const wanted = filters.get("data_classification");
    const byAudience = indexed.has("audience") && !reader.readsEveryScope;
    const audiences = Object.values(reader.audiences).flatMap((audience) => audience ?? []);
    const selectors = reader.allowedClassifications
      .filter((classification) => wanted?.includes(classification) ?? true)
      .map((classification) => equals("data_classification", classification))
      .flatMap((filter) =>
        byAudience ? audiences.map((to) => select(filter, equals("audience", to))) : select(filter),
      );
    if (barrier(reader, unlabelled)) return selectors;
    return [...selectors, select({ left: { metadataKey: "data_classification" }, operator: "NOT_EXISTS" })];
  };
  return {
    pool: "personal",
    selector: select(),
    // Naming the strategy also shuts out any other whose namespace lies inside this one's.
    fanOut: () => fanOut().map((selector) => ({ ...selector, memoryStrategyId: shelf.strategyId })),
  };
}

function equals(metadataKey: string, stringValue: string): MetadataFilter {
  return { left: { metadataKey }, operator: "EQUALS_TO", right: { metadataValue: { stringValue } } };
}
