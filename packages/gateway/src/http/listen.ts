import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { GatewayError } from "../errors.js";
import type { App } from "./app.js";

/** Longer than a load balancer keeps an idle connection, so that it never reuses one as we close it. */
const KEEP_ALIVE_MS = 75_000;
/** Within the 30 seconds that Kubernetes and ECS allow. */
const DRAIN_MS = 20_000;

export interface Listener {
  url: string;
  /** Takes no new connection, and answers the requests that have begun. */
  drain(): Promise<void>;
}

export async function listen(app: App, host: string, port: number): Promise<Listener> {
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const open = new Set<ServerResponse>();
  let draining = false;

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (draining) response.shouldKeepAlive = false;
    open.add(response);
    response.once("close", () => {
      open.delete(response);
      if (draining && open.size === 0) server.closeAllConnections();
    });
    listener(request, response);
  });

  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? "the port is in use. Choose another, or 0 for any free one." : message;
    throw new GatewayError("cannot_listen", `Can't listen on ${host}:${port}: ${reason}`);
  }

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async drain() {
      draining = true;
      for (const response of open) response.shouldKeepAlive = false;
      const closed = once(server.close(), "close");
      const deadline = setTimeout(() => server.closeAllConnections(), open.size === 0 ? 0 : DRAIN_MS);
      await closed;
      clearTimeout(deadline);
    },
  };
}
