import type { Context } from "./context.js";
import type { LocalService } from "./service.js";
import { scrub } from "./storage/upkeep.js";

/** Longer than the gap between the paced deletes of one erasure. */
const QUIET_MS = 500;

/**
 * The API has no call that says "this was an erasure", so a server scrubs its file whenever deletes have paused.
 * Call the result before closing.
 */
export function scrubAfterDeletes(service: LocalService, { db }: Context): () => void {
  let isDue = false;
  let timer: NodeJS.Timeout | undefined;

  function run(): void {
    clearTimeout(timer);
    try {
      if (isDue) scrub(db);
      isDue = false;
    } catch {
      // Another process holds the file. It stays due, for the next delete or the close.
    }
  }

  service.on("request", ({ operation }) => {
    if (!/Delete|BatchUpdate/.test(operation)) return;
    isDue = true;
    clearTimeout(timer);
    timer = setTimeout(run, QUIET_MS).unref();
  });
  return run;
}
