// Many finders start from a label such as "password" or 身份证. Were each to search the text for its own, the searches
// would cost more than all else. So labels are indexed here by their first letters, and one pass notes where they may be.

const HAN_KEYS = 0x8000;
/** By key: a bit for each list of labels that has one starting so. */
const owners = new Uint16Array(HAN_KEYS * 2);
/** By Latin key: a bit for each letter that may come next. */
const nextLetters = new Int32Array(HAN_KEYS);
let lists = 0;

const LETTERS = Uint8Array.from({ length: 128 }, (_, code) =>
  /[a-z]/i.test(String.fromCharCode(code)) ? code & 31 : 0,
);

/** 1 to 26 for a letter in either case, otherwise 0. */
export function letterOf(code: number): number {
  return code < 128 ? (LETTERS[code] as number) : 0;
}

/** The key of the last three characters, given that of the three before. */
export function latinKey(previous: number, letter: number): number {
  return ((previous << 5) | letter) & (HAN_KEYS - 1);
}

export function hanKey(first: number, second: number): number {
  return HAN_KEYS | ((first * 181 + second) & (HAN_KEYS - 1));
}

export function ownersOf(key: number): number {
  return owners[key] as number;
}

export function mayPrecede(key: number, code: number): boolean {
  return (((nextLetters[key] as number) >>> letterOf(code)) & 1) === 1;
}

/**
 * Indexes a list of labels and returns its bit. Each is a regular expression that begins with two plain letters or
 * more. One with only two is noted only at the start of a word.
 */
export function indexLabels(labels: readonly string[]): number {
  const bit = 1 << lists++;
  for (const label of labels) {
    const lead = /^(?:[a-z]{2,4}|[\u3400-\u9fff]{2})(?![?*])/.exec(label)?.[0];
    if (!lead || lists > 16) throw new Error(`The label ${label} cannot be indexed`);
    const codes = [...lead].map((char) => char.charCodeAt(0));
    const isHan = lead > "~";
    const key = isHan
      ? hanKey(codes[0] as number, codes[1] as number)
      : codes.slice(0, 3).map(letterOf).reduce(latinKey, 0);
    owners[key] = ownersOf(key) | bit;
    if (!isHan) nextLetters[key] = (nextLetters[key] as number) | (codes[3] ? 1 << letterOf(codes[3]) : -1);
  }
  return bit;
}
