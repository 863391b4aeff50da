/** Where the end of a text is in its YAML document. */
export interface Place {
  /** The keys that lead there. Lists add nothing to it. */
  path: string[];
  /** In a map where a key comes next, after a key, or in a list. */
  expects: "key" | "value" | "item";
}

interface Flow {
  isList: boolean;
  key?: string;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
/** A comment, a key with its colon, a quoted text, a flow indicator, or a plain word. */
const TOKEN = new RegExp(
  String.raw`(?<!\S)#.*|(${QUOTED}|[^\s"',:[\]{}]+):(?=\s|$)|${QUOTED}|[,[\]{}]|[^\s,[\]{}]+`,
  "g",
);

/** Reads by indentation and brackets, because the text is half typed and a parser's tree would be wrong just there. */
export function placeAtEnd(text: string): Place {
  const blocks: { indent: number; key: string }[] = [];
  const flows: Flow[] = [];
  const lines = text.split("\n");
  let expects: Place["expects"] = "key";

  for (const [index, line] of lines.entries()) {
    if (index < lines.length - 1 && /^\s*(#|$)/.test(line)) continue;
    const indent = /^ *(?:- +)?/.exec(line)?.[0] ?? "";
    if (flows.length === 0) {
      while ((blocks.at(-1)?.indent ?? -1) >= indent.length) blocks.pop();
      expects = indent.includes("-") ? "item" : "key";
    }
    for (const [token, written] of line.matchAll(TOKEN)) {
      const flow = flows.at(-1);
      const key = written?.replace(/^["']|["']$/g, "");
      if (token === "{" || token === "[") flows.push({ isList: token === "[" });
      else if (token === "}" || token === "]") flows.pop();
      else if (flow && (token === "," || key !== undefined)) flow.key = key;
      else if (key !== undefined && expects !== "value") {
        blocks.push({ indent: indent.length, key });
        expects = "value";
      }
    }
  }

  const flow = flows.at(-1);
  if (flow) expects = flow.isList ? "item" : flow.key === undefined ? "key" : "value";
  return { path: [...blocks, ...flows].flatMap(({ key }) => key ?? []), expects };
}
