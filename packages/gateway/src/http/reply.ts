import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";

/**
 * Writes to Node's own response. A web `Response` costs as much again as a small request, and Hono's way round that
 * replaces the global class for the whole process.
 */
export function reply(
  { env: { outgoing } }: { env: HttpBindings },
  status: number,
  body: unknown,
  headers?: Record<string, string>,
): Response {
  const text = JSON.stringify(body);
  outgoing.writeHead(status, {
    "content-type": "application/json",
    "content-length": Buffer.byteLength(text),
    "cache-control": "no-store",
    ...headers,
  });
  outgoing.end(text);
  return RESPONSE_ALREADY_SENT;
}
