import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { PolicyError, readPolicyTexts } from "@memwarden/policy-schema";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";

export interface PlaygroundOptions {
  /** A policy file or folder, read again each time the page loads. Without one, the page opens its examples. */
  path?: string;
  /** Default: a free one. */
  port?: number;
}

export interface PlaygroundServer {
  url: string;
  close(): Promise<void>;
}

const PAGE = fileURLToPath(new URL("page/", import.meta.url));
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;
const SLOT = '<script type="application/json" id="policies">';

/** Serves the page on 127.0.0.1. Policies may be invalid; it rejects only if the path holds none that can be read. */
export async function startPlayground({ path, port = 0 }: PlaygroundOptions = {}): Promise<PlaygroundServer> {
  if (path !== undefined) await readPolicyTexts(path);
  const server = serve({ fetch: createApp(path).fetch, hostname: "127.0.0.1", port }) as Server;
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function createApp(path: string | undefined): Hono {
  const app = new Hono();
  // The page carries the rest of its Content-Security-Policy, so that it holds on any host.
  app.use(secureHeaders({ strictTransportSecurity: false, contentSecurityPolicy: { frameAncestors: ["'none'"] } }));
  // A site that points its own name at 127.0.0.1 could otherwise read the policies.
  app.use(async (context, next) =>
    LOOPBACK_HOST.test(context.req.header("host") ?? "")
      ? next()
      : context.text("The playground answers only as 127.0.0.1 or localhost.", 403),
  );
  app.on("GET", ["/", "/index.html"], async (context) =>
    context.html(await pageWith(path), 200, { "Cache-Control": "no-store" }),
  );
  app.get("/assets/*", (context, next) => {
    context.header("Cache-Control", "max-age=31536000, immutable");
    return next();
  });
  app.get("*", serveStatic({ root: PAGE }));
  app.onError((error, context) => context.text(error.message, error instanceof PolicyError ? 404 : 500));
  return app;
}

/** The policies travel inside the page, which may not fetch anything. */
async function pageWith(path: string | undefined): Promise<string> {
  const page = await readFile(`${PAGE}index.html`, "utf8");
  if (path === undefined) return page;
  const json = JSON.stringify(await readPolicyTexts(path)).replaceAll("<", "\\u003c");
  return page.replace(SLOT, () => SLOT + json);
}
