import { sha256 } from "#sha256";

/** SHA-256 in hex. The text is hashed as JSON, which keeps apart the lone surrogates that UTF-8 would merge. */
export function digest(value: string | object): string {
  return sha256(JSON.stringify(value));
}
