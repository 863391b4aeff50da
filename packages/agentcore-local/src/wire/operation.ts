import * as v from "valibot";
import type { Context } from "../context.js";
import { ServiceError } from "../errors.js";
import type { Shape } from "./shapes.js";

export interface Operation {
  name: string;
  method: string;
  path: string;
  status: number;
  run(context: Context, input: unknown): object | Promise<object>;
}

/** An operation whose handler sees only input that fits its shape. */
export function operation<Input>(
  name: string,
  [method, path, status]: [method: string, path: string, status: number],
  shape: Shape<Input>,
  handle: (context: Context, input: Input) => object | Promise<object>,
): Operation {
  return { name, method, path, status, run: (context, input) => handle(context, parse(shape, input)) };
}

function parse<Input>(shape: Shape<Input>, input: unknown): Input {
  const result = v.safeParse(shape, input, { abortEarly: true, message: ruleBroken });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = { name: fieldOf(issue), message: `Member ${issue.message}` };
  const message = `1 validation error detected: Value at '${field.name}' failed to satisfy constraint: ${field.message}`;
  throw new ServiceError("ValidationException", message, { reason: "FieldValidationFailed", fieldList: [field] });
}

/** Valibot's own messages quote the value, which may be somebody's words. */
function ruleBroken({ type, expected, input }: v.BaseIssue<unknown>): string {
  if (input === undefined || input === null) return "must not be null";
  if (type === "regex") return `must satisfy regular expression pattern: ${expected}`;
  if (type === "min_length" || type === "max_length" || type === "max_code_points") {
    return `must have length ${expected}`;
  }
  return `must be ${expected ?? type}`;
}

/** The keys of a map are the caller's text too. */
function fieldOf(issue: v.BaseIssue<unknown>): string {
  const path: v.IssuePathItem[] = issue.path ?? [];
  const maps: unknown[] = ["metadata", "namespaceVariables", "tags"];
  return path.map(({ key }, index) => (maps.includes(path[index - 1]?.key) ? "entry" : key)).join(".");
}
