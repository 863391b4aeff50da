import { skipper } from "../finders/finder.js";
import { GIVEN, POPULAR, SURNAME, THING } from "../lexicons/latin.js";
import { isInitial, nameness, readWord, type Word } from "./latin-words.js";

export const skipIdentifier: (text: string, at: number) => number = skipper(String.raw`(?:[A-Za-z\d_]|\.(?=[a-z\d]))*`);

/** `mia_li_3668`, `john.smith`, `sarah92`: an account named after its owner. */
export function isNamedAccount(identifier: string): boolean {
  if (identifier.length > 40 || !/^[A-Za-z]+(?:[._]+[A-Za-z]+){0,2}[._]?\d{0,8}$/.test(identifier)) return false;
  const parts = [...identifier.matchAll(/[A-Za-z]+/g)].map(({ index }) => readWord(identifier, index));
  const names = parts.filter((part) => nameness(part) >= 2 && part.end - part.start > 2 && !(part.flags & THING));
  const numbered = /\d\d$/.test(identifier);
  if (parts.length === 1) return numbered && names.some(({ flags, shape }) => flags & POPULAR && shape !== "upper");
  const allNames = parts.every(
    (part) => part.flags & (GIVEN | SURNAME) || isInitial(part) || (numbered && nameness(part) >= 1),
  );
  if (allNames)
    return (
      names.some(({ flags }) => numbered || flags & POPULAR) ||
      (numbered && parts.every(({ flags }) => flags & POPULAR))
    );
  return numbered && names.some(({ flags }) => flags & POPULAR);
}

export function isInIdentifier(text: string, { start, end }: Word): boolean {
  const code = text.charCodeAt(end);
  if (code === 46) return end - start > 1 && text.charCodeAt(end + 1) >= 97 && text.charCodeAt(end + 1) <= 122;
  return (code === 95 && /[A-Za-z\d]/.test(text.charAt(end + 1))) || (code >= 48 && code <= 57);
}
