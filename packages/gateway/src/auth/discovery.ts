import { getOAuthProtectedResourceMetadataUrl } from "@modelcontextprotocol/server";
import { ERASE_SCOPE } from "./claims.js";
import type { AuthOptions } from "./verifier.js";

/** Tells an MCP client where tokens come from (RFC 9728). It takes an audience that is the gateway's own URL. */
export function protectedResource({ issuer, audience }: AuthOptions): { url: URL; metadata: object } | undefined {
  if (![issuer, audience].every((name) => /^https?:/.test(name) && URL.canParse(name))) return undefined;
  return {
    url: new URL(getOAuthProtectedResourceMetadataUrl(new URL(audience))),
    metadata: { resource: audience, authorization_servers: [issuer], bearer_methods_supported: ["header"] },
  };
}

/** The WWW-Authenticate header for an error, if it is about the token. */
export function challengeOf(code: string, auth: AuthOptions): string | undefined {
  const details: Record<string, string[]> = {
    missing_token: [],
    invalid_token: ['error="invalid_token"'],
    expired_token: ['error="invalid_token"'],
    insufficient_scope: ['error="insufficient_scope"', `scope="${encodeURI(auth.eraseScope ?? ERASE_SCOPE)}"`],
  };
  if (!details[code]) return undefined;
  const metadata = protectedResource(auth)?.url;
  return ['Bearer realm="memwarden"', ...details[code], ...(metadata ? [`resource_metadata="${metadata}"`] : [])].join(
    ", ",
  );
}
