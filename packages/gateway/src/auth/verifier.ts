import { errors, jwtVerify } from "jose";
import { LRUCache } from "lru-cache";
import { GatewayError } from "../errors.js";
import { type ClaimNames, type Grant, grantOf } from "./claims.js";
import { type KeyOptions, keysOf } from "./keys.js";

export interface AuthOptions extends KeyOptions {
  issuer: string;
  audience: string;
  claims?: ClaimNames;
  /** The scope that erasure needs. Default: `memory:forget`. */
  eraseScope?: string;
}

/** Takes the Authorization header. */
export type Verify = (authorization: string | undefined) => Promise<Grant>;

const CLOCK_TOLERANCE_S = 5;
/** A signature costs as much as a small request, so a verdict is kept, but briefly: the issuer may withdraw a key. */
const VERDICT_MS = 30_000;

export function createVerifier(options: AuthOptions): Verify {
  const { issuer, audience, claims, eraseScope } = options;
  if (![issuer, audience].every((given) => typeof given === "string" && given.trim() !== "")) {
    throw new GatewayError("invalid_options", "Tokens are checked against an issuer and an audience. Give both.");
  }
  const { get, algorithms } = keysOf(options);
  const checks = { issuer, audience, algorithms, requiredClaims: ["exp"], clockTolerance: CLOCK_TOLERANCE_S };
  const verdicts = new LRUCache<string, { grant: Grant; until: number }>({
    maxSize: 8_000_000,
    sizeCalculation: (_, token) => token.length,
  });

  return async (authorization) => {
    const token = bearerToken(authorization);
    const verdict = verdicts.get(token);
    if (verdict && Date.now() < verdict.until) return verdict.grant;
    const { payload } = await jwtVerify(token, get, checks).catch((error: unknown) => {
      throw refusalOf(error, algorithms);
    });
    const grant = grantOf(payload, claims, eraseScope);
    verdicts.set(token, { grant, until: Math.min(Date.now() + VERDICT_MS, (payload.exp ?? 0) * 1000) });
    return grant;
  };
}

export function bearerToken(authorization = ""): string {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (token) return token;
  throw new GatewayError("missing_token", "Send a token, in the header `Authorization: Bearer TOKEN`.");
}

/** The library's own messages can quote the token's header. */
function refusalOf(error: unknown, algorithms: string[]): GatewayError {
  if (error instanceof GatewayError) return error;
  if (error instanceof errors.JWTExpired) return new GatewayError("expired_token", "The token has expired.");
  let problem = "The token is not a JWT signed with the issuer's key.";
  if (error instanceof errors.JOSEAlgNotAllowed) problem = `The token must be signed with ${algorithms.join(" or ")}.`;
  if (error instanceof errors.JWTClaimValidationFailed) {
    problem = `The token's \`${error.claim}\` claim is ${error.reason === "missing" ? "missing" : "not accepted"}.`;
  }
  return new GatewayError("invalid_token", problem);
}
