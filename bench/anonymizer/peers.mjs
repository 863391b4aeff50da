import nlp from "compromise";
import { classic, small } from "./contestants.mjs";

const MARK = "\uE000";

/** The peers return only text. What one hid lies between the pieces that it kept. */
function hiddenBy(redactor) {
  return (text) => {
    const pieces = redactor.redact(text).split(MARK);
    const spans = [];
    let at = pieces[0].length;
    for (const [index, piece] of pieces.entries()) {
      if (index === 0 || (piece === "" && index < pieces.length - 1)) continue;
      const next = index === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, at + 1);
      if (next < 0) continue;
      spans.push({ start: at, end: next });
      at = next + piece.length;
    }
    return spans;
  };
}

/** Lining texts up can only guess where a mask ends, so a peer's own expressions are run where it shows them. */
function matchedBy(patterns) {
  return (text) => {
    const spans = [];
    const blank = (match, ...rest) => {
      const start = rest.find((argument) => typeof argument === "number");
      spans.push({ start, end: start + match.length });
      return "X".repeat(match.length);
    };
    // As in the peer, each expression sees what the one before left.
    patterns.reduce((rest, pattern) => rest.replace(pattern, blank), text);
    return spans;
  };
}

const classicPatterns = classic.childRedactors.flatMap(({ regexpMatcher }) => regexpMatcher ?? []);
const classicNames = classic.childRedactors.find(({ regexpMatcher }) => !regexpMatcher);
const hiddenNames = hiddenBy(new classicNames.constructor(MARK));

export const detectors = {
  "redact-pii": (text) => [...matchedBy(classicPatterns)(text), ...hiddenNames(text)],
  "@redactpii/node": matchedBy(small.activeRules.map(({ pattern }) => pattern)),
  compromise(text) {
    const document = nlp(text);
    const found = [
      document.people(),
      document.emails(),
      document.phoneNumbers(),
      document.urls(),
      document.addresses(),
    ];
    return found
      .flatMap((matches) => matches.json({ offset: true }))
      .map(({ offset }) => ({ start: offset.start, end: offset.start + offset.length }));
  },
};
