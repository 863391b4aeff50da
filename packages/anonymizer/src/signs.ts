// Most finders need some character to be present: an "@", a ":", 路. One pass over a text answers for them all.

/** By character code: a bit for each sign that the character gives. */
export const SIGNS: Int32Array = new Int32Array(0x10000);
let count = 0;

/** The bit that `view.signs` has when a text holds any of some characters. `a-z` is a range. */
export function sign(characters: string): number {
  if (count === 32) throw new Error("There are too many signs");
  const bit = 1 << count++;
  for (const [, first = "", last = first] of characters.matchAll(/(.)(?:-(.))?/gs)) {
    for (let code = first.charCodeAt(0); code <= last.charCodeAt(0); code++)
      SIGNS[code] = (SIGNS[code] as number) | bit;
  }
  return bit;
}

/** So wide a range is filled at once, before any other sign is set. */
export const HAN: number = 1 << count++;
SIGNS.fill(HAN, 0x3400, 0xa000);

export const LETTER: number = sign("A-Za-z\u00c0-\u052f\u1e00-\u1eff");
export const CAPITAL: number = sign("A-Z");
export const AT_SIGN: number = sign("@");
export const COLON: number = sign(":");
export const DASH: number = sign("-");
export const DOT: number = sign(".");
export const SLASH: number = sign("/");

/** A set of characters, for a loop that would ask too often for a `Set` or an expression to be quick. */
export function characterSet(characters: string): Uint8Array {
  const members = new Uint8Array(0x10000);
  for (const char of characters) members[char.charCodeAt(0)] = 1;
  return members;
}

export function isDigit(code: number): boolean {
  return (code - 48) >>> 0 <= 9;
}
