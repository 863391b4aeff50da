/** Runs `work` with a signal that aborts after `ms`. `expired` rejects at that moment, for work that ignores signals. */
export async function withDeadline<Result>(
  ms: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal, expired: Promise<never>) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const { signal } = controller;
  const expired = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  expired.catch(() => {});
  const late = `The store did not answer within ${ms} ms. It is slow, or more reads are waiting than its quota allows.`;
  const timeOut = (): void => controller.abort(new Error(late));
  const follow = (): void => controller.abort(outer?.reason);
  const timer = Number.isFinite(ms) ? setTimeout(timeOut, ms) : undefined;
  if (outer?.aborted) follow();
  outer?.addEventListener("abort", follow);
  try {
    return await work(signal, expired);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", follow);
  }
}
