import type { Kind } from "@memwarden/anonymizer";
import { language } from "../preferences.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type Language = "en" | "zh";
export type Words = typeof en;

/** The interface's words. A component that calls this is drawn again when the language changes. */
export function t(): Words {
  return language.value === "zh" ? zh : en;
}

/** A kind that the policy adds goes by its own name. */
export function kindName(kind: string): string {
  return Object.hasOwn(t().kinds, kind) ? t().kinds[kind as Kind] : kind;
}
