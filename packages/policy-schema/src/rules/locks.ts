import type { Change } from "../compare/change.js";
import { comparePolicies } from "../compare/policies.js";
import { compareTurns } from "../compare/turns.js";
import { type Diagnostic, error } from "../diagnostic.js";
import type { Settings } from "../policy.js";
import type { ResolvedFile } from "../resolve/chain.js";
import { SECTIONS } from "../resolve/defaults.js";
import { quote } from "../wording.js";

/** Sections whose own effect on turns a lock holds, while `gates` and `labels` stay free to change. */
const FEEDING_TURNS = ["tools", "agents"] as const;

function* breaches(before: Settings, after: Settings): Iterable<[lock: string, Change]> {
  const widens = ({ effect }: Change): boolean => effect === "widening";
  for (const change of comparePolicies(before, after, before.locked).filter(widens)) {
    const lock = change.locks.find((section) => before.locked.includes(section));
    if (lock) yield [lock, change];
  }
  for (const lock of FEEDING_TURNS.filter((section) => before.locked.includes(section))) {
    for (const change of compareTurns(before, { ...before, [lock]: after[lock] }).filter(widens)) yield [lock, change];
  }
}

/** Each file is held against its own base, so what a base in between has tightened stays tight. */
export function* loosenedLocks(file: ResolvedFile): Iterable<Diagnostic> {
  const { base } = file;
  if (!base || base.settings.locked.length === 0 || SECTIONS.some((section) => base.broken.has(section))) return;
  const unsound = SECTIONS.filter((section) => file.broken.has(section));
  const settings = {
    ...file.settings,
    ...Object.fromEntries(unsound.map((section) => [section, base.settings[section]])),
  };
  const reported = new Set<string>();
  for (const [lock, { summary, path, item }] of breaches(base.settings, settings)) {
    if (reported.has(summary)) continue;
    reported.add(summary);
    const origin = file.originOf(path, item);
    const at = origin?.file === file.file ? origin : file.source.locate(path);
    const locker = base.originOf(["locked"], lock);
    const message = `${quote(lock)} is locked, and this loosens it: ${summary.replace(/^\w/, (first) => first.toLowerCase())}`;
    yield error(
      "locked",
      at,
      message,
      `undo it, or ask the owner of ${locker?.file}:${locker?.line} to make the change there`,
    );
  }
}
