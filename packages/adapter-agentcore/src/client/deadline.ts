import { setMaxListeners } from "node:events";
import { StoreError } from "../errors.js";

export interface Deadline {
  ms: number;
  /** Each of these ends the work early. */
  signals: (AbortSignal | undefined)[];
  late(): StoreError;
}

/** Rejects on time even if `work` ignores its signal, as the SDK does while it looks for credentials. */
export function within<T>({ ms, signals, late }: Deadline, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    const controller = new AbortController();
    const timer = setTimeout(stop, ms);

    function release(): void {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener("abort", stop);
    }

    function stop(): void {
      const given = signals.find((signal) => signal?.aborted)?.reason;
      const reason = given instanceof StoreError ? given : late();
      release();
      controller.abort(reason);
      reject(reason);
    }

    for (const signal of signals) {
      if (signal?.aborted) return stop();
      // One signal can cover any number of requests, which Node would report as a leak.
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener("abort", stop);
    }
    work(controller.signal).finally(release).then(resolve, reject);
  });
}
