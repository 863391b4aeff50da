import { isIPv4 } from "node:net";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";
import { GatewayError } from "../errors.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|::1|\[::1\])$/i.test(host) || (isIPv4(host) && host.startsWith("127."));
}

/**
 * A web page can point its own name at 127.0.0.1, and then call a local server as its own origin. So a loopback
 * server answers only to names it knows, and no server answers a page that it doesn't know.
 */
export function createHostCheck(bound: string, allowed: string[]): (host?: string, origin?: string) => void {
  const isLocal = isLoopback(bound);
  const local = isLocal ? [...localhostAllowedHostnames(), bound] : [];
  const names = [...local, ...allowed.map((name) => name.toLowerCase())];
  return (host, origin) => {
    if (isLocal && !validateHostHeader(host, names).ok) {
      throw new GatewayError("host_refused", "The Host header is not one of this gateway's names.");
    }
    if (!validateOriginHeader(origin, names).ok) {
      throw new GatewayError("host_refused", "Requests from that web origin are refused.");
    }
  };
}
