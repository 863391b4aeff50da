// Pieces of the expressions that find addresses in Latin script.

export const LETTER: string = String.raw`A-Za-z\u00c0-\u024f\u0370-\u052f\u1e00-\u1eff`;
export const WORD: string = `[${LETTER}][${LETTER}'.-]{0,24}`;
export const CAPITALISED: string = String.raw`[A-Z\u00c0-\u00de\u0100-\u024f\u0386-\u03ab\u0400-\u042f][${LETTER}'.-]{0,24}`;
export const HOUSE: string = String.raw`\d{1,6}[A-Za-z]?(?:[/-](?:\d{1,5}[A-Za-z]?|[A-Z]{1,3}))?(?:-\d{1,2})?`;
export const WORD_START: string = String.raw`(?<![${LETTER}\d])`;
export const WORD_END: string = String.raw`(?![${LETTER}\d])`;
export const PARTICLE: string = "(?:d[aeiou]s?|del|della|dei|la|le|les|van|der|el) ";
