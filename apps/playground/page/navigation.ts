import { signal } from "@preact/signals";

export const VIEWS = ["turn", "access", "compare", "replay"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("turn");

/** Changes the view from inside another, whose focused button is about to go. */
export function goTo(next: View): void {
  view.value = next;
  document.getElementById(`tab-${next}`)?.focus();
}
