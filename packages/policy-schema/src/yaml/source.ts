import type { Location } from "../diagnostic.js";

/** Keys and list indexes, from the top of a document down. */
export type Path = readonly (string | number)[];

export interface Span {
  start: number;
  end: number;
}

export interface YamlNode extends Span {
  value: unknown;
  /** The key that this node is the value of. */
  key?: Span;
  children?: Map<string, YamlNode>;
}

const EXCERPT_MARGIN = 80;

/** The text without a byte order mark, and with one kind of line ending. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** A file's text, and where in it each value was written. */
export class Source {
  readonly file: string;
  readonly text: string;
  /** Absent when the text could not be read as YAML. */
  root?: YamlNode;
  #lineStarts?: number[];

  constructor(file: string, text: string) {
    this.file = file;
    this.text = normalizeText(text);
  }

  get value(): unknown {
    return this.root?.value;
  }

  nodeAt(path: Path): YamlNode | undefined {
    return path.reduce<YamlNode | undefined>((node, step) => node?.children?.get(String(step)), this.root);
  }

  /** Where `path` is written, or else its nearest parent. A map, a list or an empty value is shown by its key. */
  locate(path: Path, part: "key" | "value" = "value"): Location {
    const node = this.nodeAt(path);
    if (!node) return path.length > 0 ? this.locate(path.slice(0, -1), "key") : this.locateSpan({ start: 0, end: 0 });
    const byKey = part === "key" || node.children || node.start === node.end;
    return this.locateSpan((byKey && node.key) || node);
  }

  locateSpan({ start, end }: Span): Location {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const line = this.#lineStarts.findLastIndex((offset) => offset <= start) + 1;
    const lineStart = this.#lineStarts[line - 1] ?? 0;
    const lineEnd = (this.#lineStarts[line] ?? this.text.length + 1) - 1;
    const from = Math.max(lineStart, start - EXCERPT_MARGIN);
    const to = Math.min(lineEnd, start + 2 * EXCERPT_MARGIN);
    return {
      file: this.file,
      line,
      column: start - lineStart + 1,
      endColumn: Math.max(start + 1, Math.min(end, to)) - lineStart + 1,
      excerpt: this.text.slice(from, to),
      excerptColumn: from - lineStart + 1,
    };
  }
}
