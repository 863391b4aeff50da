import type { Turn } from "@memwarden/gates";
import { checkKeys, MemoryError } from "../errors.js";
import type { Write } from "../store.js";
import type { Admission } from "./admit.js";
import { detect } from "./detectors.js";
import { History } from "./history.js";
import type { Draft, Planner, Speaker } from "./planner.js";
import type { Retraction } from "./retraction.js";
import { type Withheld, withheldIn } from "./statements.js";
import { contentTokens, tokenAfter } from "./tokens.js";

export interface SaveOptions {
  /**
   * For a server that keeps no session between requests: the conversation's turns before this one, oldest first.
   * They are not stored. They stand in for what the session would have held, to mask this turn and check its note.
   */
  earlier?: readonly Turn[];
  /** Likewise, the texts that recall has returned in this conversation, or whole blocks from `formatRecall`. */
  recalled?: readonly string[];
  /** `false` keeps the turn out of the shared pool, whatever the rule says. */
  share?: boolean;
  /** `false` keeps the turn from deleting records, whether by `outdated` or by a request to forget. */
  forget?: boolean;
}

/** All of a save that needs no store. It is plain JSON, so that another thread can make it. */
export interface SavePlan extends Pick<Admission, "decision" | "labels"> {
  sessionId?: string;
  writes: Write[];
  /** Absent when the turn has neither an id nor a place, and only the latest save can show it to be a retry. */
  token?: string;
  failedClosed?: string;
  trimmed: boolean;
  withheld: Withheld;
  /** `requestId` is equal for the retries of a turn that has an id, although it may have no write to bear a token. */
  retraction?: Retraction & { requestId?: string };
  /** For telemetry. */
  turn: { steps: number; hasNote: boolean; notable: boolean; reported: boolean };
}

/** Where a conversation's history comes from. */
export type HistorySource = (earlier?: readonly Turn[], recalled?: readonly string[]) => History;

export async function planSave(
  planner: Planner,
  identity: Speaker,
  turn: Turn,
  options?: SaveOptions,
  historyOf: HistorySource = History.of,
): Promise<SavePlan> {
  checkKeys(options, ["earlier", "recalled", "share", "forget"], "The options of `save`");
  const { earlier, recalled, share = true, forget = true } = options ?? {};
  if (typeof share !== "boolean" || typeof forget !== "boolean")
    throw new MemoryError("invalid_options", "`share` and `forget` must be true or false.");
  const draft = planner.draft(identity, turn, { history: historyOf(earlier, recalled) });
  const about = {
    steps: planner.gate.trajectory(turn).length,
    hasNote: Boolean(turn.note?.trim()),
    notable: turn.notable === true,
    reported: (turn.replyType ?? turn.note ?? turn.notable ?? undefined) !== undefined,
  };
  const { id } = turn;
  const plan = await finished(planner, draft);
  const { decision, labels, trimmed } = plan;
  const content = plan.writes.findLast(({ pool }) => pool === "personal")?.token;
  const token = id ? content : content && earlier?.length ? tokenAfter(earlier, content) : undefined;
  const text = share ? await plan.withSharedText?.() : undefined;
  const writes = plan.writes
    .filter(({ pool }) => share || pool !== "shared")
    .map((write) => (text?.vouched && write.pool === "shared" ? text.write : write));
  const failedClosed = text?.vouched === false ? text.reason : undefined;
  const caller = planner.namespaces.bind(identity);
  const { sessionId } = caller;
  const withheld = withheldIn(plan.statements);
  // An empty retraction still has the model's ids audited as ignored.
  const retraction = plan.retraction && {
    ...plan.retraction,
    ...(id && { requestId: contentTokens(caller, turn).personal(0) }),
    ...(!forget && { outdated: [], subjects: [], lastSaid: [] }),
  };
  return { decision, labels, sessionId, writes, token, failedClosed, trimmed, withheld, retraction, turn: about };
}

export async function finished<Plan>({ detectors }: Planner, draft: Draft<Plan>): Promise<Plan> {
  return draft.finish(detectors.length > 0 ? await detect(detectors, draft.texts()) : undefined);
}
