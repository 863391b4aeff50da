import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** SHA-256 in hex. The text is hashed as JSON, which keeps apart the lone surrogates that UTF-8 would merge. */
export function digest(value: string | object): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}
