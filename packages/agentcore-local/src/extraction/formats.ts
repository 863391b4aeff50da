import { cut } from "../text/sentences.js";
import type { Episode, Extracted } from "./types.js";

const MAX_RECORD_LENGTH = 16_000;

/** A record's text, in the format that the service has for its kind. */
export function textOf(item: Extracted): string {
  if ("fact" in item) return cut(item.fact, MAX_RECORD_LENGTH);
  if ("episode" in item) return episodeText(item.episode);
  if ("summary" in item) {
    return `<topic name="${escapeXml(cut(item.topic, 100))}">\n${escapeXml(cut(item.summary, 2500))}\n</topic>`;
  }
  const { context, preference, categories } = item;
  return JSON.stringify({ context: cut(context, 500), preference: cut(preference, 2500), categories });
}

function episodeText({ situation, intent, assessment, justification, lessons, turns }: Episode): string {
  const reflection = lessons.map(({ title, hint }) => `${title}: ${hint}`).join("\n") || "Nothing new was learnt.";
  const fields = {
    situation: cut(situation, 1000),
    intent: cut(intent, 1000),
    assessment,
    justification: cut(justification, 1000),
    reflection: cut(reflection, 6000),
  };
  // Turns go from the end until it fits, since cutting the text would break its JSON.
  for (let count = turns.length; ; count--) {
    const text = JSON.stringify({ ...fields, turns: turns.slice(0, count) });
    if (text.length <= MAX_RECORD_LENGTH || count === 0) return text;
  }
}

function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}
