import { h, render } from "preact";
import { Prose } from "../components/prose.js";

/** The content of a tooltip. */
export function proseElement(text: string): HTMLElement {
  const element = document.createElement("div");
  element.className = "tip";
  render(h(Prose, { text }), element);
  return element;
}
