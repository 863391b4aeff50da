import { createPublicKey } from "node:crypto";
import { createLocalJWKSet, createRemoteJWKSet, type JWTVerifyGetKey } from "jose";
import { GatewayError } from "../errors.js";
import { isLoopback } from "../http/hosts.js";

/** Give exactly one of `jwks`, `key` and `secret`. */
export interface KeyOptions {
  /** The URL of the issuer's key set: HTTPS, or HTTP on loopback. */
  jwks?: string;
  /** A public key as text: PEM, a certificate, a JWK or a key set. */
  key?: string;
  /** A shared secret of at least 32 bytes. */
  secret?: string;
  /** Default: RS256, ES256 and EdDSA; with a secret, HS256. */
  algorithms?: string[];
}

const SHARED = ["HS256", "HS384", "HS512"];
const PUBLIC = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA", "Ed25519"];
const SHORTEST_SECRET = 32;

export function keysOf({ jwks, key, secret, algorithms }: KeyOptions): { get: JWTVerifyGetKey; algorithms: string[] } {
  if ([jwks, key, secret].filter((given) => given !== undefined).length !== 1) {
    throw invalid("Tokens are verified with exactly one of a JWKS URL, a public key and a secret.");
  }
  // The two families never mix, or a public key could serve as a secret.
  const [allowed, usual] = secret === undefined ? [PUBLIC, ["RS256", "ES256", "EdDSA"]] : [SHARED, ["HS256"]];
  const pinned = algorithms ?? usual;
  if (pinned.length === 0 || !pinned.every((name) => allowed.includes(name))) {
    throw invalid(`With this kind of key, the algorithms must be among ${allowed.join(", ")}.`);
  }
  const get = jwks !== undefined ? remoteKeys(jwks) : key !== undefined ? publicKeys(key) : sharedKey(secret ?? "");
  return { get, algorithms: pinned };
}

function remoteKeys(address: string): JWTVerifyGetKey {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && isLoopback(url.hostname))) {
    throw invalid("The JWKS URL must begin with https://, unless it is on loopback.");
  }
  const keys = createRemoteJWKSet(url);
  return (header, token) =>
    keys(header, token).catch((error) => {
      if (/^ERR_(JWKS_(NO|MULTIPLE)_MATCHING_KEYS?|JOSE_NOT_SUPPORTED)$/.test(error.code)) throw error;
      throw new GatewayError("keys_unavailable", "The issuer's keys could not be fetched, so no token can be checked.");
    });
}

function publicKeys(given: string): JWTVerifyGetKey {
  const text = given.trim();
  try {
    const json = text.startsWith("{") ? JSON.parse(text) : undefined;
    if (json?.keys) return createLocalJWKSet(json);
    const key = createPublicKey(json ? { key: json, format: "jwk" } : text);
    return () => key;
  } catch {
    throw invalid("The key is not a PEM public key, a certificate, a JWK or a key set.");
  }
}

function sharedKey(secret: string): JWTVerifyGetKey {
  const bytes = new TextEncoder().encode(secret);
  if (bytes.length < SHORTEST_SECRET) throw invalid(`The secret must have at least ${SHORTEST_SECRET} bytes.`);
  return () => bytes;
}

function invalid(message: string): GatewayError {
  return new GatewayError("invalid_options", message);
}
