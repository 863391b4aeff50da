import type { Identity } from "@memwarden/core";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { type ServiceOptions, withService } from "../service.js";
import { createMcpServer } from "./server.js";
import type { McpOptions } from "./tools.js";

export interface StdioOptions extends ServiceOptions, McpOptions {
  /** There is no token here: whoever starts the process says whom it serves. */
  identity: Omit<Identity, "session">;
}

export interface StdioGateway {
  /** Resolves to whether the source's policies are now in force. */
  reload(): Promise<boolean>;
  /** Waits for the saves under way, then closes the store. */
  close(): Promise<void>;
}

/** Serves MCP on standard input and output, for one identity. */
export function startStdioGateway(options: StdioOptions): Promise<StdioGateway> {
  return withService(options, async (service) => {
    const { memory } = service;
    const { identity } = options;
    const caller = { identity, mayErase: false, memory, session: memory.session(identity) };
    const connection = serveStdio(() => createMcpServer(service, caller, options));
    return {
      reload: () => service.policies.reload(),
      async close() {
        await service.close();
        await connection.close();
      },
    };
  });
}
