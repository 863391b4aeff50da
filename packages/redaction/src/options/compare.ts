import { compileKeyRules } from "../keys/rules.js";
import type { RedactionSection } from "./settings.js";

export interface RedactionChange {
  effect: "widening" | "narrowing";
  /** The setting, from the top of a policy, and for a list its entry. */
  path: string[];
  item?: string;
  summary: string;
}

/** Looser is more of an argument left. Keys are judged by the redactor's own rules, so a new spelling is no change. */
export function* compareRedaction(before: RedactionSection, after: RedactionSection): Iterable<RedactionChange> {
  const [was, is] = [compileKeyRules(before), compileKeyRules(after)];
  const masks = ["redaction", "mask_keys"];
  for (const item of before.mask_keys.filter((key) => was(key).forced && !is(key).forced)) {
    yield { effect: "widening", path: masks, item, summary: `Arguments named \`${item}\` are no longer always masked` };
  }
  for (const item of after.mask_keys.filter((key) => is(key).forced && !was(key).forced)) {
    yield { effect: "narrowing", path: masks, item, summary: `Arguments named \`${item}\` are now always masked` };
  }

  const path = ["redaction", "keep_keys"];
  for (const item of after.keep_keys.filter((key) => is(key).kept && !was(key).kept)) {
    const summary = `The value of the argument \`${item}\` is now kept, also in any copy for the shared pool`;
    yield { effect: "widening", path, item, summary };
  }
  for (const item of before.keep_keys.filter((key) => was(key).kept && !is(key).kept)) {
    const summary = `The value of the argument \`${item}\` is no longer kept in copies for the shared pool`;
    yield { effect: "narrowing", path, item, summary };
  }

  const [old, now] = [before.max_value_length, after.max_value_length];
  if (old !== now) {
    const summary = `Argument values are now cut at ${now} characters instead of ${old}`;
    yield { effect: now > old ? "widening" : "narrowing", path: ["redaction", "max_value_length"], summary };
  }
}
