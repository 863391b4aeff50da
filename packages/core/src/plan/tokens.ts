import type { Turn } from "@memwarden/gates";
import { type Caller, digest } from "@memwarden/namespaces";
import { partsOf } from "./check-turn.js";

/** The idempotency token of a turn's personal write: the same for a retry, and different for anything else. */
export function personalToken({ identity, labels }: Caller, turn: Turn): string {
  return digest(["personal", identity.tenant, identity.user, identity.agent, identity.session, labels, partsOf(turn)]);
}

/** Nothing stored in the shared pool leads back from this to the personal token, or to the user. */
export function sharedToken(personal: string): string {
  return digest(["shared", personal]);
}
