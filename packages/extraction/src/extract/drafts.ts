import { cut } from "../text.js";
import type {
  AdmitText,
  Episode,
  Extract,
  Extracted,
  ExtractionKind,
  ExtractionMessage,
  ExtractionRequest,
  RecordDraft,
  RecordType,
  RelatedRecord,
} from "../types.js";
import { extractChecked, takesKind } from "./checked.js";
import { extractByRules } from "./rules.js";

const MAX_RECORD_LENGTH = 16_000;

const TYPES: Record<ExtractionKind, RecordType[]> = {
  semantic: ["fact"],
  userPreference: ["preference"],
  summary: ["summary"],
  episodic: ["episode", "reflection"],
};

export interface DraftOptions {
  /** Default: every type but summaries. */
  types?: readonly RecordType[];
  extract?: Extract;
  /** For `extract`: facts and preferences of the turn's owner, partition and labels, the most relevant first. */
  related?: readonly RelatedRecord[];
  /** Checks what `extract` is shown and what it writes. */
  admit?: AdmitText;
  prompts?: Partial<Record<ExtractionKind, ExtractionRequest["prompts"]>>;
}

/** The records that a turn gives, by the rules or by `extract`. */
export async function draftsFrom(
  messages: readonly ExtractionMessage[],
  options: DraftOptions = {},
): Promise<RecordDraft[]> {
  const { types = ["fact", "preference", "episode", "reflection"], extract, related = [], admit, prompts } = options;
  const kinds = (Object.keys(TYPES) as ExtractionKind[]).filter((kind) =>
    TYPES[kind].some((type) => types.includes(type)),
  );
  const taken = new Set<string>();
  const items = await Promise.all(
    kinds.map((kind) => {
      const request = { kind, kinds, messages: [...messages], prompts: prompts?.[kind] ?? {}, related: [...related] };
      return takesKind(extract, kind) ? extractChecked(extract, request, admit, taken) : extractByRules(request);
    }),
  );
  return draftsOf(items.flat()).filter(({ type, text }) => text === "" || types.includes(type));
}

/** An extractor's items as records. An episode gives a reflection for each of its lessons too. */
export function draftsOf(items: readonly Extracted[]): RecordDraft[] {
  return items.flatMap((item): RecordDraft[] => {
    if ("delete" in item) return [{ type: "fact", text: "", replaces: [item.delete] }];
    const text = textOf(item);
    if ("summary" in item) return [{ type: "summary", text }];
    if (!("episode" in item)) {
      return [
        { type: "fact" in item ? "fact" : "preference", text, ...(item.replaces && { replaces: item.replaces }) },
      ];
    }
    const reflections = item.episode.lessons.map((given): RecordDraft => {
      const lesson = { ...given, title: cut(given.title, 400) };
      return { type: "reflection", text: JSON.stringify(lesson), lesson };
    });
    return [{ type: "episode", text }, ...reflections];
  });
}

function textOf(item: Exclude<Extracted, { delete: string }>): string {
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

/** Leaves apostrophes, unlike the encoders of `entities`: a summary is recalled, and checked for topics, as it is stored. */
function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}
