import { dropVolatile, splitStatements, type Turn } from "@memwarden/gates";
import type { Policy } from "@memwarden/policy-schema";
import { isEcho, statesAChoice, wordsOf } from "./echo.js";
import type { History } from "./history.js";
import { leaves } from "./leaves.js";
import { RECALL_OPEN, withoutRecallBlocks } from "./markers.js";

/** What is left of a note, and how many sentences went for each reason. */
export interface CleanNote {
  text: string;
  volatile: number;
  echoed: number;
}

export function lastingPart(policy: Policy, text: string): { kept: string; dropped: string[] } {
  return policy.gates.volatile === "drop" ? dropVolatile(text) : { kept: text, dropped: [] };
}

export function cleanNote(policy: Policy, turn: Turn, history: History): CleanNote {
  const { kept, dropped } = lastingPart(policy, turn.note ?? "");
  const steps = [...history.steps, ...(turn.steps ?? [])];
  const sources = [...history.recalled, ...steps.map(({ result }) => leaves(result).join(" "))];
  // The user's own words are in this source too, which is harmless: a sentence that they state is kept.
  if (turn.user.includes(RECALL_OPEN)) sources.push(turn.user);

  let text = kept.trim();
  let echoed = 0;
  if (text && sources.length > 0) {
    const said = wordsOf([...history.said, turn.user].map((message) => ownWords(message, history)).join("\n"));
    const read = sources.map(wordsOf);
    const choosing = statesAChoice(ownWords(turn.user, history));
    const sentences = splitStatements(text);
    const reported = sentences.filter((sentence) => !isEcho(sentence, said, read, choosing));
    echoed = sentences.length - reported.length;
    if (echoed > 0) text = reported.join("\n");
  }
  return { text, volatile: dropped.length, echoed };
}

/** A message without the recalled memories that were pasted into it, which would otherwise be extracted again. */
export function ownWords(message: string, history: History): string {
  let text = withoutRecallBlocks(message);
  for (const record of history.recalled) {
    // A message that is one record and nothing else was typed, not pasted.
    if (!text.includes(record) || message.trim() === record) continue;
    // Inside a longer sentence the words are the user's: "I no longer think I am allergic to peanuts".
    text = text.replaceAll(record, (whole, at: number, all: string) => {
      const before = all.slice(Math.max(0, at - 3), at);
      const after = all.slice(at + whole.length - 1, at + whole.length + 2);
      return /(?:^|[\n\-*•:：.。;；\])>"]) {0,2}$/.test(before) && /^(?:[.。!！]|.(?: ?$| ?[\n.。;；<"]))/s.test(after)
        ? ""
        : whole;
    });
  }
  return text.trim();
}
