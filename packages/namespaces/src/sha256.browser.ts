import { sha256 as hashBytes } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** For browsers, whose own SHA-256 is asynchronous. */
export function sha256(text: string): string {
  return bytesToHex(hashBytes(utf8ToBytes(text)));
}
