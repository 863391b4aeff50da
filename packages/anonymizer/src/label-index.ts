// Many finders start from a label such as "password" or 身份证. Were each to search the text for its own, the
// searches would cost more than all else. So labels are indexed by their first letters, and one pass finds them.

const HAN_KEYS = 0x8000;
/** By key: a bit for each list of labels that has one starting so. */
const owners = new Int32Array(HAN_KEYS * 2);
/** By Latin key: a bit for each letter that may come next. */
const nextLetters = new Int32Array(HAN_KEYS);
let lists = 0;

const LETTERS = new Uint8Array(0x10000);
for (let letter = 1; letter <= 26; letter++) LETTERS[64 + letter] = LETTERS[96 + letter] = letter;

/** 1 to 26 for a letter in either case, otherwise 0. */
export function letterOf(code: number): number {
  return LETTERS[code] as number;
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
 * The bit that `view.mentions` has when a text may hold any of some phrases. It goes by the first two Chinese
 * characters or the first four others, in any letter case, and takes all that are not letters for the same.
 */
export function mention(phrases: readonly string[]): number {
  if (lists === 32) throw new Error("There are too many lists of labels");
  const bit = 1 << lists++;
  for (const phrase of phrases) {
    const [first = 0, second = 0, third, fourth] = [...phrase].map((char) => char.charCodeAt(0));
    let key = hanKey(first, second);
    if (first < 128) {
      key = latinKey(letterOf(first), letterOf(second));
      if (third) key = latinKey(key, letterOf(third));
      nextLetters[key] = (nextLetters[key] as number) | (fourth ? 1 << letterOf(fourth) : -1);
    }
    owners[key] = ownersOf(key) | bit;
  }
  return bit;
}

/**
 * Indexes a list of labels and returns its bit. Each is a regular expression that begins with two plain letters or
 * more. One with only two is noted only at the start of a word.
 */
export function indexLabels(labels: readonly string[]): number {
  return mention(
    labels.map((label) => {
      const lead = /^(?:[a-z]{2,4}|[\u3400-\u9fff]{2})(?![?*])/.exec(label)?.[0];
      if (!lead) throw new Error(`The label ${label} cannot be indexed`);
      return lead;
    }),
  );
}
