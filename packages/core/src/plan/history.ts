import type { KnownValue } from "@memwarden/anonymizer";
import type { Step, Turn } from "@memwarden/gates";

const KEPT_TURNS = 20;
const KEPT_STEPS = 50;
const KEPT_RECORDS = 200;
const KEPT_VALUES = 2000;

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
    this.said = [...this.said, turn.user].slice(-KEPT_TURNS);
    if (turn.steps?.length) this.steps = [...this.steps, ...turn.steps].slice(-KEPT_STEPS);
    this.unsearched = known ? [] : [...this.unsearched, turn].slice(-KEPT_TURNS);
    if (known) this.known = known.slice(-KEPT_VALUES);
  }

  addRecalled(texts: readonly string[]): void {
    this.recalled = [...new Set([...this.recalled, ...texts])].slice(-KEPT_RECORDS);
  }
}
