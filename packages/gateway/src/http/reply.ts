import type { Context } from "hono";

export function reply(call: Context, status: number, body: unknown, headers: Record<string, string> = {}): Response {
  return call.json(body as object, status as 200, { "cache-control": "no-store", ...headers });
}
