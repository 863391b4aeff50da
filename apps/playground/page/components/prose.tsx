import type { JSX } from "preact";

/** A message in which backticks mark code. It is never read as markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>
  );
}
