import { createAnonymizer } from "@memwarden/anonymizer";
import { expect } from "vitest";

export const anonymizer = createAnonymizer();

/** ⟦ ⟧ marks what must be hidden. Everything else must stay as it was typed. */
export function expectHidden(marked, options = {}) {
  const text = marked.replace(/[⟦⟧]/g, "");
  const spans = anonymizer.detect(text, options);
  const shown = spans.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}⟦${text.slice(start, end)}⟧${rest.slice(end)}`,
    text,
  );
  expect(shown).toBe(marked);
  return spans;
}

export function expectKind(kind, marked) {
  for (const { type } of expectHidden(marked)) expect(type).toBe(kind);
  expectHidden(marked, { kinds: [kind] });
}

export const lines = (block) =>
  block
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));
