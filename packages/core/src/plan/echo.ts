// Tells a note that reports the user from one that repeats something the agent only read.

/** Every way of saying "likes" is one word here, so that a paraphrase still matches. */
const LIKING = "♥";
const LIKING_WORDS =
  /\b(?:prefer\w*|lik(?:e[sd]?|ing)|lov(?:e[sd]?|ing)|want\w*|favou?r\w*|enjoy\w*|always|usually|habit\w*)\b|喜欢|喜爱|偏好|偏爱|习惯|总是|一直|一向|想要|希望|倾向/g;
const FILLER_WORDS =
  /\b(?:user|customer|client|member|the|this|that|their|they|she|her|his|him|has|have|had|is|are|was|be|an?|to|of|in|on|at|for|with|and|or|as|by|it|all|my|i|am|s|remember|note)\b|该?用户|客户|顾客|这[个位]|记住|[我他她的了是在和要有]/g;
const WORD = /\p{sc=Han}+|[^\P{L}\p{sc=Han}]+|\p{N}+|♥/gu;
const HAN = /\p{sc=Han}/u;
/** How much of a sentence must be found in a text before it counts as coming from there. */
const ENOUGH = 0.6;

export type Words = ReadonlySet<string>;

export function wordsOf(text: string): Words {
  const plain = text
    .replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\\[nrt]|_/g, " ")
    .normalize("NFKC")
    .toLowerCase()
    .replace(LIKING_WORDS, ` ${LIKING} `)
    .replace(FILLER_WORDS, " ");
  const words = new Set<string>();
  for (const [word] of plain.matchAll(WORD)) {
    if (!HAN.test(word)) words.add(stem(word));
    // Chinese has no spaces, so pairs of characters stand in for words.
    else for (let at = 0; at < Math.max(1, word.length - 1); at++) words.add(word.slice(at, at + 2));
  }
  return words;
}

function stem(word: string): string {
  return word.length <= 3
    ? word
    : word
        .slice(0, 8)
        .replace(/(?:(.)\1?(?:ing|ed)|e?s|e)$/, "$1")
        .slice(0, 5);
}

/** A lasting choice, as opposed to a request: "always that one" or "early is better", but not "I want a refund". */
export function statesAChoice(message: string): boolean {
  return /\b(?:prefer\w*|favou?rite|always|usually|rather|suits?|(?:is|are|works?) (?:better|best))\b|喜欢|偏好|偏爱|习惯|总是|一向|每次都|更好|更?合适/i.test(
    message,
  );
}

/** `choosing`: the user has just stated a choice, perhaps among options that a tool listed. */
export function isEcho(sentence: string, said: Words, read: readonly Words[], choosing: boolean): boolean {
  const words = [...wordsOf(sentence)];
  const share = (source: Words): number => words.filter((word) => source.has(word)).length / words.length;
  const fromUser = share(said);
  // Asking about a thing is not liking it.
  const userStatedIt = fromUser >= ENOUGH && (said.has(LIKING) || !words.includes(LIKING));
  // A list of options gives a preference its words, but not the liking.
  const onlyLists = (source: Words): boolean => choosing && words.includes(LIKING) && !source.has(LIKING);
  return (
    !userStatedIt && read.some((source) => share(source) >= ENOUGH && share(source) > fromUser && !onlyLists(source))
  );
}
