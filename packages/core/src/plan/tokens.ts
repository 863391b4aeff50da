import type { Turn } from "@memwarden/gates";
import { type Caller, digest } from "@memwarden/namespaces";
import { checkSize, TURN_LIMITS } from "./check-turn.js";
import { leaves } from "./leaves.js";

/** The idempotency token of a turn's personal write: the same for a retry, and different for anything else. */
export function personalToken({ identity, labels }: Caller, turn: Turn): string {
  const { id, user, reply, replyType, steps, note, notable, skillLoaded } = turn;
  const calls = steps?.map(({ tool, args, result, ok }) => [tool, args, result, ok]);
  const parts = leaves([id, user, reply, replyType, calls, note, notable, skillLoaded, turn.labels, labels]);
  const characters = parts.reduce((sum, part) => sum + part.length, 0);
  checkSize(characters, TURN_LIMITS.characters, "characters with its arguments and results");
  return digest(["personal", identity.tenant, identity.user, identity.agent, identity.session, parts]);
}

/** Nothing stored in the shared pool leads back from this to the personal token, or to the user. */
export function sharedToken(personal: string): string {
  return digest(["shared", personal]);
}
