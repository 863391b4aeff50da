import type { Write } from "@memwarden/core";
import type { JSX } from "preact";
import { t } from "../../words/index.js";

export interface StoredStep {
  tool: string;
  args: unknown;
  ok: boolean | null;
  error?: string;
}

/** The calls in a write's TOOL message. */
export function storedSteps(write: Write | undefined): StoredStep[] {
  const message = write?.messages.find(({ role }) => role === "TOOL");
  return message ? JSON.parse(message.text).tool_trajectory : [];
}

export function StepOutcome({ outcome }: { outcome?: { ok: boolean | null } }): JSX.Element {
  const name = !outcome ? "ignored" : outcome.ok === null ? "unknown" : outcome.ok ? "ok" : "failed";
  const tone = { ok: "good", failed: "bad", unknown: "none", ignored: "none" }[name];
  return <span class={`badge tone-${tone}`}>{t().turn.outcome[name]}</span>;
}
