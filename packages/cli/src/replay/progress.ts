import { createStatusLine } from "../progress.js";
import type { FileSource } from "./sources.js";

export interface Progress {
  update(done: { bytes: number; conversations: number }): void;
  /** Call before writing anything else to the terminal. */
  clear(): void;
}

export function createProgress(sources: FileSource[]): Progress {
  const total = sources.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  const line = createStatusLine();
  return {
    clear: line.clear,
    update({ bytes, conversations }: { bytes: number; conversations: number }): void {
      line.update(() => {
        const share = total > 0 ? ` (${Math.floor((bytes / total) * 100)}%)` : "";
        return `Read ${Math.round(bytes / 1e6)} MB${share}, ${conversations.toLocaleString("en")} conversations`;
      });
    },
  };
}
