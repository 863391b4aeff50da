import { signal } from "@preact/signals";
import { view } from "../../navigation.js";
import { startReplay } from "./state.js";

export const isDragging = signal(false);

/** Files are replayed wherever on the page they land. The browser would otherwise leave the page to show one. */
export function acceptDrops(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = true;
  });
  addEventListener("dragleave", () => (isDragging.value = false));
  addEventListener("drop", (event) => {
    isDragging.value = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void startReplay([...event.dataTransfer.files]);
    view.value = "replay";
  });
}
