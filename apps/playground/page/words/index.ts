import { language } from "../preferences.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type Language = "en" | "zh";
export type Words = typeof en;

/** The interface's words. A component that calls this is drawn again when the language changes. */
export function t(): Words {
  return language.value === "zh" ? zh : en;
}
