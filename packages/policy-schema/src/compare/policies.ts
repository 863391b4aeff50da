import { compareAnonymizer } from "@memwarden/anonymizer/options";
import { compareGateSettings } from "@memwarden/gates/options";
import { compareAccess } from "@memwarden/namespaces/options";
import { compareRedaction } from "@memwarden/redaction/options";
import type { Settings } from "../policy.js";
import { SECTIONS, type Section } from "../resolve/defaults.js";
import { quote } from "../wording.js";
import type { Change } from "./change.js";
import { mayLoosenTurns } from "./edits.js";
import { compareStore, indexWarning } from "./store.js";
import { compareTurns } from "./turns.js";

type Found = Omit<Change, "locks"> & { locks?: Section[] };

interface Comparison {
  /** Every lock that could forbid one of its changes. */
  serves: Section[];
  compare(before: Settings, after: Settings): Iterable<Found>;
}

function* compareLocks(before: Settings, after: Settings): Iterable<Found> {
  const base = { path: ["locked"], locks: [] };
  for (const item of before.locked.filter((section) => !after.locked.includes(section))) {
    yield { ...base, item, effect: "widening", summary: `${quote(item)} is no longer locked, so it can be loosened` };
  }
  for (const item of after.locked.filter((section) => !before.locked.includes(section))) {
    yield { ...base, item, effect: "narrowing", summary: `${quote(item)} is now locked against loosening` };
  }
}

function* withIndexWarnings(before: Settings, after: Settings): Iterable<Found> {
  for (const change of compareAccess(before, after)) {
    const irreversible = change.path[1] === "optional_filters" ? indexWarning(after, change.item) : undefined;
    yield irreversible ? { ...change, irreversible } : change;
  }
}

/** A base that allows text in the pool means its tenants to bring a Guardrail, so no lock forbids this. */
function* compareVouching(before: Settings, { shared, anonymizer }: Settings): Iterable<Found> {
  if (!shared.enabled || shared.text === "omit" || before.anonymizer.guardrail || !anonymizer.guardrail) return;
  const summary = "With a Guardrail to vouch for it, anonymized text can now reach the shared pool";
  yield { effect: "widening", path: ["anonymizer", "guardrail"], locks: [], summary };
}

const COMPARISONS: Comparison[] = [
  { serves: ["gates", "labels", "read", "shared"], compare: compareTurns },
  { serves: ["gates", "tools"], compare: compareGateSettings },
  { serves: ["redaction"], compare: (before, after) => compareRedaction(before.redaction, after.redaction) },
  {
    serves: ["anonymizer", "redaction"],
    compare: (before, after) => compareAnonymizer(before.anonymizer, after.anonymizer),
  },
  { serves: ["namespaces", "labels", "agents", "read", "shared"], compare: withIndexWarnings },
  { serves: ["store"], compare: compareStore },
  { serves: [], compare: compareVouching },
  { serves: [], compare: compareLocks },
];

/** A lock binds the effect, whichever key causes it: the setting's own section, and these besides. */
const ALSO_HELD_BY: [setting: RegExp, Section][] = [
  [/^tools/, "gates"],
  [/^anonymizer\.patterns/, "redaction"],
  [/^agents|^labels|^namespaces\.unlabelled|^shared\.(enabled|actor)/, "read"],
  [/^read\.default_limits\.allowed/, "agents"],
];

function locksOf(path: readonly string[]): Section[] {
  const others = ALSO_HELD_BY.filter(([setting]) => setting.test(path.join("."))).map(([, section]) => section);
  return [...SECTIONS.filter((section) => section === path[0]), ...others];
}

/**
 * What `after` does differently from `before`. This is the one definition of "looser", for locks and for reviews.
 * With `locks`, comparisons that none of them cares about are skipped.
 */
export function comparePolicies(before: Settings, after: Settings, locks?: readonly string[]): Change[] {
  const changes = new Map<string, Change>();
  for (const { serves, compare } of COMPARISONS) {
    if (locks && !serves.some((section) => locks.includes(section))) continue;
    if (compare === compareTurns && locks && !mayLoosenTurns(before, after, locks)) continue;
    for (const found of compare(before, after)) {
      if (!changes.has(found.summary))
        changes.set(found.summary, { ...found, locks: found.locks ?? locksOf(found.path) });
    }
  }
  return [...changes.values()];
}
