import { type Event, parseEvents, YAMLException } from "js-yaml";
import { type Diagnostic, error } from "../diagnostic.js";
import { LIMITS } from "../limits.js";
import { buildDocuments } from "./build.js";
import { Source } from "./source.js";

/** Problems after which the values are not worth checking. */
const FATAL = new Set(["too-large", "unknown-alias", "several-documents", "empty-file"]);

/** Reads one YAML document, keeping the position of every value. `source.root` is absent if nothing could be read. */
export function readYaml(file: string, text: string): { source: Source; diagnostics: Diagnostic[] } {
  const source = new Source(file, text);
  const events = parse(source);
  if (!Array.isArray(events)) return { source, diagnostics: [events] };

  const diagnostics: Diagnostic[] = [];
  const [root, second] = buildDocuments(source, events, diagnostics).filter((document) => document.value !== null);
  if (second) {
    const hint = "give each document a file of its own";
    diagnostics.push(error("several-documents", source.locateSpan(second), "a second YAML document starts here", hint));
  }
  if (!root && diagnostics.length === 0) diagnostics.push(error("empty-file", source.locate([]), "the file is empty"));
  if (!diagnostics.some(({ code }) => FATAL.has(code))) source.root = root;
  return { source, diagnostics };
}

export function tooLarge(file: string): Diagnostic {
  return error("too-large", { file, line: 1, column: 1 }, `the file is over ${LIMITS.fileBytes} bytes`);
}

function parse(source: Source): Event[] | Diagnostic {
  const { text } = source;
  if (text.length > LIMITS.fileBytes) return tooLarge(source.file);
  // Read as UTF-8, a GBK or UTF-16 file may still parse, and then a garbled `mask_keys` entry would mask nothing.
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) {
    const at = source.locateSpan({ start: garbled, end: garbled + 1 });
    return error("encoding", at, "the file is not UTF-8 text", "save it again with the encoding UTF-8");
  }
  try {
    const events = parseEvents(text, { maxDepth: LIMITS.nesting });
    if (events.length <= 2 * LIMITS.values) return events;
    return error("too-large", source.locate([]), `the file holds over ${LIMITS.values} values`);
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown;
    const start = Math.min(thrown.mark?.position ?? 0, text.trimEnd().length);
    const at = source.locateSpan({ start, end: start + 1 });
    if (/maxDepth/.test(thrown.reason)) return error("syntax", at, `values nest over ${LIMITS.nesting} deep here`);
    return error("syntax", at, `invalid YAML: ${thrown.reason}`, syntaxHint(thrown.reason, text, at.line));
  }
}

function syntaxHint(reason: string, text: string, line: number): string {
  const nearby = text.split("\n", line).slice(-2).join("\n");
  if (/^ *\t/m.test(nearby)) return "indent with spaces: YAML allows no tabs there";
  if (/[\u00a0\u3000]/.test(nearby)) return "replace the non-breaking or full-width spaces near here with plain ones";
  if (/^```/m.test(nearby)) return "remove the Markdown fence around the text";
  if (/escape/.test(reason)) return "put a pattern in single quotes, where a backslash is just a backslash";
  if (/alias/.test(reason)) return 'quote a value that begins with `*`, as in "*"';
  if (/^\s*extends: *@/m.test(nearby)) return 'quote a package name that begins with `@`, as in "@acme/policy"';
  if (/^\s*[\w-]+：/m.test(nearby)) return "write `: ` after a key, not the full-width `：`";
  if (/^\s*[\w-]+:[^\s:]/m.test(nearby)) return "put a space after the colon";
  if (/^(<{7}|={7}|>{7})/m.test(nearby)) return "finish the merge: the file still holds conflict markers";
  return "check the indentation, and that every bracket and quote up to here is closed";
}
