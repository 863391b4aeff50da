import { diffPolicies, type EffectChange } from "@memwarden/conformance";
import { check, type Texts } from "./texts.js";

export function compare(before: Texts, after: Texts): EffectChange[] {
  return diffPolicies(check(before).files, check(after).files).changes;
}
