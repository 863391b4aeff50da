import { decodeXML, escapeText } from "entities";

/** `field` is the JSON key or XML element that the text stands under. Plain text has none. */
export type Edit = (text: string, field: string | undefined) => string;

/** The field of a JSON key itself, and of an XML tag. */
const STRUCTURE = "";
const JSON_TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|-?\d[\d.eE+-]*/g;
const XML_TAG = /(<\/?[A-Za-z_][\w-]*>)/;

/** Edits the words of a record and leaves its JSON or XML whole. What isn't edited stays byte for byte. */
export function editBody(raw: string, edit: Edit): string {
  const start = raw.trimStart()[0];
  if (start === "<" && XML_TAG.test(raw)) return editXml(raw, edit);
  return (start === "{" || start === "[") && isJson(raw) ? editJson(raw, edit) : edit(raw, undefined);
}

function isJson(raw: string): boolean {
  try {
    JSON.parse(raw);
    return true;
  } catch {
    return false;
  }
}

/** Token by token, because parsing would round a long number such as a card's. */
function editJson(raw: string, edit: Edit): string {
  let field = STRUCTURE;
  return raw.replace(JSON_TOKEN, (token, quoted: string | undefined, colon = "") => {
    const text: string = quoted ? JSON.parse(quoted) : token;
    const edited = edit(text, colon ? STRUCTURE : field);
    if (colon) field = text;
    return edited === text ? token : JSON.stringify(edited) + colon;
  });
}

function editXml(raw: string, edit: Edit): string {
  let field = STRUCTURE;
  const pieces = raw.split(XML_TAG).map((piece, at) => {
    if (at % 2 === 1) {
      field = piece.startsWith("</") ? STRUCTURE : piece.slice(1, -1);
      return piece;
    }
    // A tag with attributes, such as <topic name="...">, is edited as it is written.
    const [, tag = "", inner = ""] = /^(\s*<[^<>]*>)?(.*)$/s.exec(piece) ?? [];
    const text = decodeXML(inner);
    const edited = text.trim() ? edit(text, field) : text;
    // `escapeText` is for HTML, and XML has no `&nbsp;`.
    const body = edited === text ? inner : escapeText(edited).replaceAll("&nbsp;", "\u00a0");
    return (tag && edit(tag, STRUCTURE)) + body;
  });
  return pieces.join("");
}
