/** The smallest Regional limit is 25 units of 1,000 characters, and each block may be rounded up to a unit. */
const UNIT = 1000;
const MAX_UNITS = 24;
const MAX_PIECE = MAX_UNITS * UNIT;

/** Where to cut, from the place least likely to be inside a name or a number to the most. */
const BREAKS = [
  /^.*\n/s,
  /^.*(?:[。！？]|[.!?]\s)/s,
  /^.*(?:[，；、]|[,;]\s)/s,
  /^.*\s/s,
  /^.*[^\w@.+\-\ud800-\udbff]/s,
];

/** Pieces that join back into `text`. */
export function splitText(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > MAX_PIECE) {
    const middle = start + MAX_PIECE / 2;
    const tail = text.slice(middle, start + MAX_PIECE);
    const kept = BREAKS.map((pattern) => pattern.exec(tail)?.[0]).find(Boolean) ?? tail;
    pieces.push(text.slice(start, middle + kept.length));
    start = middle + kept.length;
  }
  return [...pieces, text.slice(start)];
}

/** Groups pieces, in order, into requests that are under the limit. */
export function packRequests(pieces: string[]): string[][] {
  const requests: string[][] = [];
  let room = 0;
  for (const piece of pieces) {
    const units = Math.ceil(piece.length / UNIT);
    if (units > room) {
      requests.push([]);
      room = MAX_UNITS;
    }
    requests.at(-1)?.push(piece);
    room -= units;
  }
  return requests;
}
