import files from "./files.cjs";
import { decodeTable } from "./table.js";

/** Costs are negative natural logarithms of probabilities; the table stores them in eighths. */
export const COST_UNIT = 8;
export const LONGEST_WORD = 4;

export interface HanLexicon {
  /** The cost of each ordinary word. */
  table: Uint8Array;
  /** By character code: the cost of a character as a surname, in a given name and in a foreign name, or 0 for never. */
  surname: Float32Array;
  given: Float32Array;
  foreign: Float32Array;
  compoundSurnames: Map<number, number>;
  startsCompound: Float32Array;
}

export function pairCode(first: number, second: number): number {
  return ((first & 0x7fff) << 15) | (second & 0x7fff);
}

function byCode(costs: Record<string, number>): Float32Array {
  const array = new Float32Array(0xa000);
  for (const [char, cost] of Object.entries(costs)) if (char.length === 1) array[char.charCodeAt(0)] = cost;
  return array;
}

let lexicon: HanLexicon | undefined;

export function hanLexicon(): HanLexicon {
  if (lexicon) return lexicon;
  const { table, surnames, given, foreign } = files.han();
  const compounds = Object.entries(surnames).filter(([name]) => name.length === 2);
  lexicon = {
    table: decodeTable(table),
    surname: byCode(surnames),
    given: byCode(given),
    foreign: byCode(foreign),
    startsCompound: byCode(Object.fromEntries(compounds.map(([name]) => [name.charAt(0), 1]))),
    compoundSurnames: new Map(
      compounds.map(([name, cost]) => [pairCode(name.charCodeAt(0), name.charCodeAt(1)), cost]),
    ),
  };
  return lexicon;
}

let simpleForms: Uint16Array | undefined;

/** The text in simplified characters, at the same offsets. */
export function simplified(text: string): string {
  if (!simpleForms) {
    const { from, to } = files.traditional();
    simpleForms = new Uint16Array(0x10000);
    for (let at = 0; at < from.length; at++) simpleForms[from.charCodeAt(at)] = to.charCodeAt(at);
  }
  let result = "";
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    const code = simpleForms[text.charCodeAt(at)];
    if (!code) continue;
    result += text.slice(copied, at) + String.fromCharCode(code);
    copied = at + 1;
  }
  return result + text.slice(copied);
}

let regions: ReadonlySet<string> | undefined;

/** China's provinces, cities and counties, with and without 省, 市, 区 or 县. */
export function regionNames(): ReadonlySet<string> {
  regions ??= new Set(files.regions());
  return regions;
}
