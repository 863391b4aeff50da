import { GateError } from "./errors.js";
import {
  type Condition,
  GATE_DEFAULTS,
  type GateOptions,
  type GateRule,
  type GateSettings,
} from "./options/settings.js";

type Check = (value: unknown, path: string) => void;

function refuse(path: string, problem: string): never {
  throw new GateError("invalid_options", `\`${path}\` ${problem}`);
}

function must(expected: string, holds: (value: unknown) => boolean): Check {
  return (value, path) => holds(value) || refuse(path, `must be ${expected}`);
}

function oneOf(...choices: string[]): Check {
  return must(`one of ${choices.join(", ")}`, (value) => choices.includes(value as string));
}

function listOf(item: Check): Check {
  return (value, path) => {
    if (!Array.isArray(value)) refuse(path, "must be a list");
    for (const [index, entry] of value.entries()) item(entry, `${path}[${index}]`);
  };
}

function entriesOf(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(path, "must be an object");
  return Object.entries(value).filter(([, entry]) => entry !== undefined);
}

function mapOf(item: Check): Check {
  return (value, path) => {
    for (const [key, entry] of entriesOf(value, path)) item(entry, `${path}.${key}`);
  };
}

function shape(fields: Record<string, Check>, required: string[] = []): Check {
  const checks = new Map(Object.entries(fields));
  return (value, path) => {
    const entries = entriesOf(value, path);
    for (const [key, entry] of entries) {
      const check = checks.get(key) ?? refuse(`${path}.${key}`, `is unknown; use ${[...checks.keys()].join(", ")}`);
      check(entry, `${path}.${key}`);
    }
    for (const key of required) if (!entries.some(([given]) => given === key)) refuse(`${path}.${key}`, "is missing");
  };
}

const flag = must("true or false", (value) => typeof value === "boolean");
const text = must("a text that isn't empty", (value) => typeof value === "string" && value !== "");
const scalar = must("a text, a number, true or false", (value) => /^(string|number|boolean)$/.test(typeof value));
const toolPatterns = listOf(
  must(
    "a tool name, or a prefix that ends in *",
    (value) => typeof value === "string" && /^(?=.)[^*]*\*?$/.test(value),
  ),
);

const condition = shape({
  note: flag,
  side_effect: flag,
  tool_failed: flag,
  notable: flag,
  skill_loaded: flag,
  min_tools: must("a whole number, 0 or more", (value) => Number.isInteger(value) && (value as number) >= 0),
  tool: toolPatterns,
  agent: listOf(text),
  classification: listOf(text),
});
const rule = shape({ when: condition, save: oneOf("personal", "shared", "never") }, ["when", "save"]);

const toolsSection = shape({
  side_effects: toolPatterns,
  handoff: toolPatterns,
  ignore: toolPatterns,
  skills: toolPatterns,
  failure: shape({ fields: mapOf(scalar), prefixes: listOf(text), code: text }),
  report: shape({ tool: text, reply: text, type: text, note: text, notable: text }, ["tool"]),
});
const gatesSection = shape({
  reply_types: listOf(oneOf("normal", "handoff", "silent", "fallback")),
  rules: mapOf((value, path) => value === null || rule(value, path)),
  volatile: oneOf("drop", "keep"),
});

export function checkCondition(when: Condition): void {
  condition(when, "when");
}

/** Checks options and fills in the defaults. Other sections of a policy may stand beside `tools` and `gates`. */
export function resolveSettings(options: GateOptions): GateSettings {
  for (const [key] of entriesOf(options, "options")) {
    // Ignoring `{ rules }` or `{ side_effects }` here would silently run on the defaults.
    const section = (["tools", "gates"] as const).find((name) => Object.hasOwn(GATE_DEFAULTS[name], key));
    if (section) refuse(key, `belongs under \`${section}\``);
  }
  const { tools = {}, gates = {} } = options;
  toolsSection(tools, "tools");
  gatesSection(gates, "gates");

  const isResolved = options.hash !== undefined;
  const signs = GATE_DEFAULTS.tools.failure;
  const fields = overlay(isResolved ? {} : signs.fields, tools.failure?.fields);
  const rules = Object.entries(
    overlay<Record<string, GateRule | null>>(isResolved ? {} : GATE_DEFAULTS.gates.rules, gates.rules),
  );
  return {
    tools: overlay(GATE_DEFAULTS.tools, { ...tools, failure: overlay(signs, { ...tools.failure, fields }) }),
    gates: overlay(GATE_DEFAULTS.gates, {
      ...gates,
      rules: Object.fromEntries(rules.filter((entry): entry is [string, GateRule] => entry[1] !== null)),
    }),
  };
}

function overlay<T extends object>(base: T, given: Partial<T> = {}): T {
  return { ...base, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
