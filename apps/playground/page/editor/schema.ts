import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorView, Tooltip } from "@codemirror/view";
import policySchema from "@memwarden/policy-schema/policy.schema.json";
import { t } from "../words/index.js";
import { type Place, placeAtEnd } from "./path.js";
import { proseElement } from "./prose.js";

interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

function schemaAt(path: string[]): Schema | undefined {
  return path.reduce<Schema | undefined>((parent, key) => {
    if (parent?.properties && Object.hasOwn(parent.properties, key)) return parent.properties[key];
    return typeof parent?.additionalProperties === "object" ? parent.additionalProperties : undefined;
  }, policySchema as Schema);
}

function valuesOf(schema: Schema | undefined): string[] {
  const values = schema?.enum ?? (schema?.type === "boolean" ? [true, false] : [schema?.const]);
  return values.filter((value) => value !== undefined && value !== null).map(String);
}

function optionsAt({ path, expects }: Place): Completion[] {
  const schema = schemaAt(path);
  if (expects === "key") {
    return Object.entries(schema?.properties ?? {}).map(([label, { description }]) => ({
      label,
      apply: `${label}: `,
      info: description && (() => proseElement(description)),
    }));
  }
  return valuesOf(expects === "item" ? schema?.items : schema).map((label) => ({
    label,
    apply: /^[\w-]+$/.test(label) ? label : JSON.stringify(label),
  }));
}

export function completeFromSchema(context: CompletionContext): CompletionResult | null {
  const from = context.matchBefore(/[\w-]*/)?.from ?? context.pos;
  if (context.matchBefore(/(?:^|\s)#.*/)) return null;
  const place = placeAtEnd(context.state.sliceDoc(0, from));
  const followsKey = place.expects === "value" && context.matchBefore(/: /);
  if (from === context.pos && !context.explicit && !followsKey) return null;
  return { from, options: optionsAt(place), validFor: /^[\w-]*$/ };
}

export function hoverFromSchema({ state }: EditorView, at: number): Tooltip | null {
  const word = state.wordAt(at);
  if (!word || state.sliceDoc(word.to, word.to + 1) !== ":") return null;
  if (/(?:^|\s)#/.test(state.sliceDoc(state.doc.lineAt(at).from, at))) return null;
  const { path } = placeAtEnd(state.sliceDoc(0, word.to + 1));
  const schema = schemaAt(path);
  if (!schema?.description) return null;

  const values = valuesOf(schema.items ?? schema);
  const hasPlainDefault = "default" in schema && (Array.isArray(schema.default) || typeof schema.default !== "object");
  const lines = [
    `\`${path.join(".")}\``,
    schema.description,
    values.length > 1 && t().editor.oneOf(values.map((value) => `\`${value}\``).join(" ")),
    hasPlainDefault && t().editor.byDefault(`\`${JSON.stringify(schema.default)}\``),
  ];
  const dom = proseElement(lines.filter(Boolean).join("\n"));
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}
