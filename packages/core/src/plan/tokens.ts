import type { Turn } from "@memwarden/gates";
import { type Caller, digest } from "@memwarden/namespaces";
import type { Write } from "../store.js";
import { partsOf } from "./check-turn.js";

// A token is 64 hex digits. The first half stands for what was said and by whom, and the second for the occasion.
const HALF = 32;
/** Enough of the way to a turn to tell it from its neighbours, when the caller's history is a sliding window. */
const TURNS_OF_A_PLACE = 20;

/** For a turn's writes. None can be worked out from another, so nothing stored leads from the shared pool to a user. */
export interface ContentTokens {
  /** Counted from the last personal write, whose token stands for the turn. */
  personal(fromLast: number): string;
  shared: string;
  /** Stands in for a conversation's id. */
  session: string;
}

export function contentTokens({ identity, labels }: Caller, turn: Turn): ContentTokens {
  const content = digest([identity.tenant, identity.user, identity.agent, identity.session, labels, partsOf(turn)]);
  return {
    personal: (fromLast) => digest(["personal", content, fromLast]),
    shared: digest(["shared", content]),
    session: digest(["session", content]),
  };
}

/** The token for the same content on another occasion. */
export function onOccasion(token: string, occasion: unknown): string {
  return token.slice(0, HALF) + digest([token, occasion]).slice(HALF);
}

/** A turn's token by its place in a conversation that the caller holds. */
export function tokenAfter(earlier: readonly Turn[], content: string): string {
  return onOccasion(content, [earlier.length, earlier.slice(-TURNS_OF_A_PLACE).map(({ user }) => user)]);
}

export function hasSameContent(token: string, other: string): boolean {
  return token.slice(0, HALF) === other.slice(0, HALF);
}

/** The writes for the occasion that `turnToken` names. A store gives that token as the conversation's position. */
export function withTokens(writes: readonly Write[], turnToken: string): Write[] {
  const last = writes.findLastIndex(({ pool }) => pool === "personal");
  if (writes[last]?.token === turnToken) return [...writes];
  return writes.map((write, at) => {
    const token = at === last ? turnToken : digest([write.token, turnToken]);
    return { ...write, token, ...(write.pool === "shared" && { sessionId: token.slice(0, 40) }) };
  });
}
