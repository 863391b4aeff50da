import type { FileSource } from "./sources.js";

export interface Progress {
  update(done: { bytes: number; conversations: number }): void;
  /** Call before writing anything else to the terminal. */
  clear(): void;
}

/** One line on standard error that a terminal redraws, and a log gets now and then. A short run shows nothing. */
export function createProgress(sources: FileSource[]): Progress {
  const total = sources.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  const { stderr } = process;
  const pause = stderr.isTTY ? 250 : 5000;
  let next = performance.now() + (stderr.isTTY ? 500 : 2000);
  let isShown = false;

  function clear(): void {
    if (isShown) stderr.write("\r\x1b[K");
    isShown = false;
  }

  return {
    clear,
    update({ bytes, conversations }: { bytes: number; conversations: number }): void {
      if (performance.now() < next) return;
      next = performance.now() + pause;
      const share = total > 0 ? ` (${Math.floor((bytes / total) * 100)}%)` : "";
      clear();
      stderr.write(`Read ${Math.round(bytes / 1e6)} MB${share}, ${conversations.toLocaleString("en")} conversations`);
      if (stderr.isTTY) isShown = true;
      else stderr.write("\n");
    },
  };
}
