import { MemoryError } from "./errors.js";

interface Task {
  /** Set on a write, which an erasure can cancel. */
  owner?: { tenant: string; actorId: string };
  controller: AbortController;
  settled?: Promise<unknown>;
}

/** The calls that have begun and not ended, so that closing can wait for them and an erasure can't be overtaken. */
export class InFlight {
  readonly #tasks = new Set<Task>();
  #closed = false;

  run<Result>(work: (signal: AbortSignal) => Promise<Result>, owner?: Task["owner"]): Promise<Result> {
    if (this.#closed) return Promise.reject(new MemoryError("closed", "This memory has been closed."));
    const task: Task = { owner, controller: new AbortController() };
    this.#tasks.add(task);
    const running = work(task.controller.signal);
    const forget = (): boolean => this.#tasks.delete(task);
    task.settled = running.then(forget, forget);
    return running;
  }

  /** Aborts these actors' writes, and waits until none can still be sent. */
  async cancel(tenant: string, owns: (actorId: string) => boolean): Promise<void> {
    const doomed = [...this.#tasks].filter(({ owner }) => owner?.tenant === tenant && owns(owner.actorId));
    for (const { controller } of doomed) controller.abort();
    await Promise.all(doomed.map(({ settled }) => settled));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#tasks].map(({ settled }) => settled));
  }
}
