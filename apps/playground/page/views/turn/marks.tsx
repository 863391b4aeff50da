import type { JSX } from "preact";
import type { MarkedText } from "../../engine/follow.js";
import { kindName } from "../../words/index.js";

const PLACEHOLDER = /(\[[A-Z][A-Z0-9_]*_\d+\])/;
const MOST_SHOWN = 20_000;

/** A text with the spans that the anonymizer found. */
export function Marked({ text, spans }: MarkedText): JSX.Element {
  const shown = spans.filter(({ start }) => start < MOST_SHOWN);
  const parts = shown.flatMap(({ start, end, type }, index) => [
    text.slice(shown[index - 1]?.end ?? 0, start),
    <mark key={start} data-kind={kindName(type)}>
      {text.slice(start, end)}
    </mark>,
  ]);
  return (
    <>
      {parts}
      {text.slice(shown.at(-1)?.end ?? 0, MOST_SHOWN)}
      {text.length > MOST_SHOWN && "…"}
    </>
  );
}

/** A stored text, with its placeholders picked out. */
export function Stored({ text }: { text: string }): JSX.Element {
  const parts = text.split(PLACEHOLDER).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span class="placeholder" key={index}>
        {part}
      </span>
    ),
  );
  return <>{parts}</>;
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function entriesOf(value: unknown): [string, unknown][] {
  return value instanceof Object ? Object.entries(value) : [["", value]];
}

/** A call's arguments. With `stored`, each value that was stored otherwise is highlighted. */
export function Arguments({
  args,
  stored,
  isStored,
}: {
  args: unknown;
  stored?: unknown;
  isStored?: boolean;
}): JSX.Element {
  const after = new Map(entriesOf(stored));
  const changed = (key: string, value: unknown): boolean =>
    stored !== undefined && textOf(after.get(key)) !== textOf(value);
  return (
    <span class="arguments">
      {entriesOf(args ?? {}).map(([key, value]) => {
        const text = textOf(value);
        const spans = changed(key, value) ? [{ start: 0, end: text.length, type: "" }] : [];
        return (
          <span key={key}>
            {key && <span class="muted">{key}: </span>}
            {isStored ? <Stored text={text} /> : <Marked text={text} spans={spans} />}
          </span>
        );
      })}
    </span>
  );
}
