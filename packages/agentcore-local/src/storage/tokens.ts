import type { Context } from "../context.js";
import { digest } from "../digest.js";
import { invalid } from "../errors.js";
import { DAY_MS } from "../model.js";

const LIFETIME_MS = 30 * DAY_MS;

export interface TokenScope {
  operation: string;
  memory?: string;
  /** Whose erasure takes the token with it. */
  actor?: string;
}

/** Does the work once for each client token. A repeat gets the first result, which must hold no content. */
export function once<Result>(
  { db, conditions }: Context,
  { operation, memory, actor }: TokenScope,
  input: { clientToken?: string },
  work: () => Result,
): Result {
  return db.transaction(() => {
    if (!input.clientToken) return work();
    const token = digest(operation, memory, input.clientToken);
    const request = digest({ ...input, memoryId: memory });
    const seen = db.one<{ request: string; doc: string }>("SELECT request, doc FROM tokens WHERE token = ?", token);
    if (seen?.request === request) return JSON.parse(seen.doc);
    if (seen) {
      throw invalid("The client token was used for a different request.", "IdempotentParameterMismatchException");
    }
    const result = work();
    db.run(
      "INSERT INTO tokens (token, memory, actor, request, expires, doc) VALUES (?, ?, ?, ?, ?, ?)",
      ...[token, memory ?? null, actor ?? null, request, conditions.now() + LIFETIME_MS, JSON.stringify(result)],
    );
    return result;
  });
}
