import type { Settings } from "../policy.js";
import { canonical } from "../resolve/merge.js";
import { valueAt } from "../rules/entries.js";
import { ACCESS_LABELS, labelSets } from "../rules/labels.js";
import type { Change } from "./change.js";

/** Each value that a rule can give doubles the kinds of turn to try. */
const MOST_VALUES_TRACED = 6;

type LabelMap = Record<string, string>;

function descriptionsIn(set: LabelMap): [string, string][] {
  return Object.entries(set).filter(([name]) => !ACCESS_LABELS.includes(name));
}

/** Whether the two policies give their own labels too many values to follow each through every kind of turn. */
export function hasManyDescriptions(pair: Settings[]): boolean {
  const values = pair.flatMap(labelSets).flatMap(([, set]) => descriptionsIn(set).map(String));
  return new Set(values).size > MOST_VALUES_TRACED;
}

/** A policy that stores and shows just as much. Of a label of its own, all that counts is that a required one is there. */
export function withoutDescriptions(settings: Settings, required: readonly string[]): Settings {
  function deciding<Set extends LabelMap>(set: Set): Set {
    const access = Object.entries(set).filter(([name]) => ACCESS_LABELS.includes(name));
    const present = required.filter((name) => Object.hasOwn(set, name)).map((name) => [name, "…"]);
    return Object.fromEntries([...present, ...access]);
  }
  const { labels, agents } = settings;
  const rules = Object.entries(labels.rules)
    .map(([name, { when, set }]) => [name, { when, set: deciding(set) }] as const)
    .filter(([, { set }]) => Object.keys(set).length > 0);
  const entries = Object.entries(agents ?? {}).map(([name, agent]) => [
    name,
    { ...agent, labels: deciding(agent.labels ?? {}) },
  ]);
  return {
    ...settings,
    labels: { ...labels, default: deciding(labels.default), rules: Object.fromEntries(rules) },
    agents: agents && Object.fromEntries(entries),
  };
}

/** One change for all that `withoutDescriptions` leaves out. */
export function compareDescriptions(before: Settings, after: Settings): Change[] {
  const [was, is] = [before, after].map((settings) => {
    const sets = labelSets(settings).filter(([, set]) => descriptionsIn(set).length > 0);
    return sets.map(([path, set]) => {
      const giver = path[1] === "rules" ? canonical(valueAt(settings, [...path.slice(0, -1), "when"])) : path;
      return { path: path.map(String), key: JSON.stringify([giver, descriptionsIn(set).sort()]) };
    });
  });
  const [old, now] = [was, is].map((side) => new Set(side?.map(({ key }) => key)));
  const changed = is?.find(({ key }) => !old?.has(key)) ?? was?.find(({ key }) => !now?.has(key));
  const summary = "Some turns now carry other values in labels that decide no access";
  return changed ? [{ effect: "neutral", locks: [], path: changed.path, summary }] : [];
}
