import type { KnownValue } from "@memwarden/anonymizer";
import type { Step, Turn } from "@memwarden/gates";

const KEPT_TURNS = 20;
const KEPT_STEPS = 50;
const KEPT_RECORDS = 200;
const KEPT_VALUES = 2000;

function append<Item>(list: Item[], items: readonly Item[], kept: number): void {
  for (const item of items) list.push(item);
  if (list.length > kept) list.splice(0, list.length - kept);
}

/**
 * What the recent turns of one conversation teach about the next. It lives in memory only, and is bounded.
 * Skipped turns count too: a name is often looked up several turns before the call that repeats it.
 */
export class History {
  /** The user's earlier messages, oldest first. */
  said: string[] = [];
  /** Earlier tool calls, oldest first. */
  steps: Step[] = [];
  /** The texts that recall returned. */
  recalled: string[] = [];
  known: KnownValue[] = [];
  /** Turns that haven't been searched for personal values. That waits until a turn is admitted, as most never are. */
  unsearched: Turn[] = [];

  /** A conversation that the caller holds. It serves one turn, so every earlier one counts. */
  static of(turns: readonly Turn[] = [], recalled: readonly string[] = []): History {
    const history = new History();
    history.said = turns.map(({ user }) => user);
    history.steps = turns.flatMap(({ steps }) => steps ?? []);
    history.unsearched = [...turns];
    history.addRecalled(recalled.filter((text) => text.trim() !== ""));
    return history;
  }

  add(turn: Turn, known?: readonly KnownValue[]): void {
    append(this.said, [turn.user], KEPT_TURNS);
    append(this.steps, turn.steps ?? [], KEPT_STEPS);
    if (known) this.unsearched = [];
    else append(this.unsearched, [turn], KEPT_TURNS);
    if (known) this.known = known.slice(-KEPT_VALUES);
  }

  addRecalled(texts: readonly string[]): void {
    this.recalled = [...new Set([...this.recalled, ...texts])].slice(-KEPT_RECORDS);
  }
}
