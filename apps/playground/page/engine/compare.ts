import { describeExample, diffPolicies, type EffectChange } from "@memwarden/conformance";
import { check, type Texts } from "./texts.js";

export interface ShownChange extends EffectChange {
  exampleLine?: string;
}

export function compare(before: Texts, after: Texts): ShownChange[] {
  const { changes } = diffPolicies(check(before).files, check(after).files);
  return changes.map((change) => ({ ...change, exampleLine: change.example && describeExample(change.example) }));
}
