/** Stands between the reply and the note. Extraction prompts rely on it, so it never changes. */
export const NOTE_MARKER = "[memory_note]";

export const RECALL_OPEN = "<recalled_memory>";
export const RECALL_CLOSE = "</recalled_memory>";

const MARKERS = /[[<](\s{0,3}\/?(?:memory_note|recalled_memory)\s{0,3})[\]>]/gi;

/** Disarms our markers in text that we didn't write, so that a reply can't forge a note, nor a record end its frame. */
export function disarm(text: string): string {
  return text.replace(MARKERS, "($1)");
}

/** Takes out the recalled blocks that an application put into a message. */
export function withoutRecallBlocks(text: string): string {
  let kept = "";
  let from = 0;
  for (let open = text.indexOf(RECALL_OPEN); open >= 0; open = text.indexOf(RECALL_OPEN, from)) {
    const close = text.indexOf(RECALL_CLOSE, open);
    if (close < 0) break;
    kept += text.slice(from, open);
    from = close + RECALL_CLOSE.length;
  }
  return kept + text.slice(from);
}
