import type { Turn } from "@memwarden/gates";
import type { Policy } from "@memwarden/policy-schema";
import { createTurnRecorder, type TurnRecorder } from "@memwarden/transcripts";
import type { SaveResult } from "./save.js";
import { transcriptOptions } from "./transcripts.js";

export interface SessionRecorder extends TurnRecorder {
  /**
   * Saves the recorded turn and starts afresh. Called again with nothing new recorded, as by a stop hook after an
   * interrupt, it waits for the same save, and tries again if that one failed.
   */
  finish(outcome: { delivered: boolean }): Promise<SaveResult>;
}

const NOTHING_RECORDED: SaveResult = { status: "skipped", reason: "nothing was recorded" };

export function createSessionRecorder(policy: Policy, save: (turn: Turn) => Promise<SaveResult>): SessionRecorder {
  const recorder = createTurnRecorder(transcriptOptions(policy));
  let last: { turn: Turn; saving: Promise<SaveResult> } | undefined;
  return {
    ...recorder,
    finish(outcome: { delivered: boolean }): Promise<SaveResult> {
      const turn = recorder.take(outcome);
      const earlier = last;
      if (turn) last = { turn, saving: save(turn) };
      else if (earlier) last = { turn: earlier.turn, saving: earlier.saving.catch(() => save(earlier.turn)) };
      return last?.saving ?? Promise.resolve(NOTHING_RECORDED);
    },
  };
}
