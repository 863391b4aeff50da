import { matchAt } from "../finders/finder.js";
import { CAPITALISED, HOUSE, PARTICLE, WORD_START } from "./shapes.js";
import { UNIT_TYPE } from "./streets.js";

const CAPITALISED_UNIT = UNIT_TYPE.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const UNIT_LABEL = String.raw`(?:(?:${UNIT_TYPE}|[Nn]o|${CAPITALISED_UNIT})\.? ?#?|#)`;
const LEAD = new RegExp(
  String.raw`(?<=${WORD_START}((?:${UNIT_LABEL}?${HOUSE},?[ \n]){0,3}(?:(?:${CAPITALISED} ){1,3}(?:House|Cottage|Court|Building|Towers?|Mansions|Apartments),\s)?${UNIT_LABEL}?))`,
  "y",
);
const NAME_BEFORE = new RegExp(`(?<=${WORD_START}((?:${CAPITALISED} (?:${PARTICLE}){0,2}){1,3}))`, "y");

/** The length of what leads up to a street: a unit, a building's number or its name. */
export function leadLength(text: string, at: number): number {
  return matchAt(LEAD, text, at)?.[1]?.length ?? 0;
}

/** The capitalised words that end at an offset, with their closing space. */
export function nameBefore(text: string, at: number): string {
  return matchAt(NAME_BEFORE, text, at)?.[1] ?? "";
}
