import { effect, type ReadonlySignal, signal } from "@preact/signals";

export interface Derived<Value> {
  /** The last answer. It stays while a newer one is worked out. */
  value?: Value;
  error?: Error;
}

/**
 * Follows an answer that a worker gives. `ask` reads signals and returns the work to do, if any.
 * One piece of work runs at a time, and only the newest waits, so typing builds no queue.
 */
export function derive<Value>(ask: () => (() => Promise<Value>) | undefined): ReadonlySignal<Derived<Value>> {
  const answer = signal<Derived<Value>>({});
  let next: (() => Promise<Value>) | undefined;
  let isWorking = false;

  async function drain(): Promise<void> {
    isWorking = true;
    while (next) {
      const work = next;
      next = undefined;
      answer.value = await work().then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
    }
    isWorking = false;
  }

  effect(() => {
    next = ask();
    if (!isWorking) void drain();
  });
  return answer;
}
