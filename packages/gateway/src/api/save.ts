import type { SaveOptions, SaveResult, Turn } from "@memwarden/core";
import { leaves } from "@memwarden/core/internal";
import { GatewayError } from "../errors.js";
import type { Caller } from "./operation.js";

/** Twice what a context of a million tokens holds. Every other tenant waits while the text is scanned. */
const MOST_CHARACTERS = 8_000_000;

/** Saves through a session that lives for this one turn. */
export function saveTurn(caller: Caller, session: string, turn: Turn, options: SaveOptions): Promise<SaveResult> {
  const characters = leaves([turn, options]).reduce((sum, text) => sum + text.length, 0);
  if (characters > MOST_CHARACTERS) {
    const problem = `A turn and its history hold at most ${MOST_CHARACTERS} characters; these have ${characters}.`;
    throw new GatewayError("turn_too_large", problem);
  }
  return caller.memory.session({ ...caller.identity, session }).save(turn, options);
}
