import { fileURLToPath } from "node:url";

/** The repository's `policies/` folder, copied here by the build. */
export const EXAMPLE_POLICIES: string = fileURLToPath(new URL("policies", import.meta.url));
export const TENANT = "acme";
export const AGENT = "support-agent";
