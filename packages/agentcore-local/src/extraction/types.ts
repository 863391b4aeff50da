import type { Role, StrategyKind } from "../model.js";

export interface Message {
  role: Role;
  /** A JSON item comes as an OTHER message that holds its JSON text. */
  text: string;
}

/** One write, for one strategy. */
export interface ExtractionRequest {
  kind: Exclude<StrategyKind, "selfManaged">;
  messages: Message[];
  /** The kinds of every strategy that reads this write, so that a statement need not be kept twice. */
  kinds: StrategyKind[];
  /** The prompts of an override strategy. */
  prompts: { extraction?: string; consolidation?: string; reflection?: string };
}

export interface EpisodeTurn {
  situation: string;
  intent: string;
  action: string;
  thought: string;
  assessmentAssistant: string;
  assessmentUser: string;
}

/** Lessons with the same title gather into one reflection. */
export interface Lesson {
  title: string;
  useCases: string;
  hint: string;
  /** The hint is no remedy, so it is shown only until one is known. */
  unresolved?: boolean;
}

export interface Episode {
  situation: string;
  intent: string;
  assessment: "Yes" | "No" | "Partially";
  justification: string;
  turns: EpisodeTurn[];
  lessons: Lesson[];
}

export type Extracted =
  | { fact: string }
  | { preference: string; context: string; categories: string[] }
  | { topic: string; summary: string }
  | { episode: Episode };

/** If it rejects, the job is listed as failed and can be started again. */
export type Extract = (request: ExtractionRequest) => Promise<Extracted[]>;
