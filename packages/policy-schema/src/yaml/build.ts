import { CORE_SCHEMA, EVENT_ID, type Event, getScalarValue, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import { type Diagnostic, error } from "../diagnostic.js";
import { LIMITS } from "../limits.js";
import { quote } from "../wording.js";
import type { Source, Span, YamlNode } from "./source.js";

const MERGE_KEY = "<<";
/** A long text counts as many values, or aliases of one could expand past all memory. */
const CHARACTERS_A_VALUE = LIMITS.fileBytes / LIMITS.values;

/**
 * Builds each document's tree from js-yaml's events. js-yaml's own constructor keeps no positions, and stops at the
 * first duplicate key.
 */
export function buildDocuments(source: Source, events: Event[], problems: Diagnostic[]): YamlNode[] {
  const { text } = source;
  const anchors = new Map<string, { node: YamlNode; size: number }>();
  let next = 0;
  let size = 0;
  let isOverLimit = false;
  let lastEnd = 0;

  function report(code: string, span: Span, message: string, hint: string): void {
    const isShown = problems.length < LIMITS.problems || code === "too-large";
    if (isShown) problems.push(error(code, source.locateSpan(span), message, hint));
  }

  function readNode(): YamlNode {
    const event = events[next++];
    if (event?.type === EVENT_ID.ALIAS) return readAlias({ start: event.anchorStart - 1, end: event.anchorEnd });
    if (!event || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) throw new Error("Expected a node");
    if (event.tagStart >= 0) {
      const tag = { start: event.tagStart, end: event.tagEnd };
      report("yaml-tag", tag, "YAML tags are not supported", "remove the tag, or quote text that begins with `!`");
    }
    const sizeBefore = size++;
    let node: YamlNode;
    if (event.type === EVENT_ID.SCALAR) node = readScalar(event);
    else node = event.type === EVENT_ID.SEQUENCE ? readList(event.start) : readMap(event.start);
    if (event.anchorStart >= 0) {
      anchors.set(text.slice(event.anchorStart, event.anchorEnd), { node, size: size - sizeBefore });
    }
    return node;
  }

  function readAlias(span: Span): YamlNode {
    const name = text.slice(span.start + 1, span.end);
    const anchor = anchors.get(name);
    if (!anchor) {
      const hint = "in YAML a leading `*` refers to an anchor: quote the value if it is text";
      report("unknown-alias", span, `no anchor named ${quote(name)} comes before this alias`, hint);
    } else if (!isOverLimit) {
      size += anchor.size;
      isOverLimit = size > LIMITS.values;
      if (!isOverLimit) return { ...anchor.node, ...span };
      const message = `aliases expand this file to over ${LIMITS.values} values or ${LIMITS.fileBytes} bytes`;
      report("too-large", span, message, "use fewer aliases");
    }
    return { ...span, value: null };
  }

  function readScalar(event: ScalarEvent): YamlNode {
    if (event.valueStart < 0) return { start: lastEnd, end: lastEnd, value: null };
    lastEnd = event.valueEnd;
    const written = getScalarValue(text, event);
    size += Math.floor(written.length / CHARACTERS_A_VALUE);
    const value = event.style === SCALAR_STYLE.PLAIN ? CORE_SCHEMA.resolveImplicitScalarTag(written).value : written;
    return { start: event.valueStart, end: event.valueEnd, value };
  }

  function hasMore(): boolean {
    if (events[next]?.type !== EVENT_ID.POP) return true;
    next++;
    return false;
  }

  function readList(start: number): YamlNode {
    const items: YamlNode[] = [];
    while (hasMore()) items.push(readNode());
    const children = new Map(items.map((item, index) => [String(index), item]));
    return { start, end: lastEnd, children, value: items.map((item) => item.value) };
  }

  function readMap(start: number): YamlNode {
    const children = new Map<string, YamlNode>();
    const merged: YamlNode[] = [];
    while (hasMore()) {
      const key = readNode();
      const node = { ...readNode(), key };
      // A key stays as typed: `007` names an agent, not the number 7.
      const name = typeof key.value === "string" ? key.value : text.slice(key.start, key.end);
      const first = children.get(name)?.key;
      const maps = name === MERGE_KEY ? mapsToMerge(node) : undefined;
      if (maps) merged.push(...maps);
      else if (key.children || name === "__proto__") {
        report("invalid-key", key, `${quote(name)} can't be a key`, "choose a plain name");
      } else if (first) {
        if (problems.length >= LIMITS.problems) continue;
        const hint = `it is first given on line ${source.locateSpan(first).line}; keep one of the two`;
        report("duplicate-key", key, `${quote(name)} is given twice`, hint);
      } else children.set(name, node);
    }
    for (const [name, node] of merged.flatMap((map) => [...(map.children ?? [])])) {
      if (!children.has(name)) children.set(name, node);
    }
    const value: Record<string, unknown> = {};
    for (const [name, node] of children) value[name] = node.value;
    return { start, end: lastEnd, children, value };
  }

  const documents: YamlNode[] = [];
  while (events[next++]?.type === EVENT_ID.DOCUMENT) while (hasMore()) documents.push(readNode());
  return documents;
}

function mapsToMerge(node: YamlNode): YamlNode[] | undefined {
  const maps = Array.isArray(node.value) ? [...(node.children?.values() ?? [])] : [node];
  return maps.every((map) => map.children && !Array.isArray(map.value)) ? maps : undefined;
}
