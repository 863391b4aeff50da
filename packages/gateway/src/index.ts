export type { ClaimNames } from "./auth/claims.js";
export type { DevelopmentIssuer, DevelopmentRequest, DevelopmentToken } from "./auth/development.js";
export type { AuthOptions } from "./auth/verifier.js";
export { GatewayError, type GatewayErrorCode } from "./errors.js";
export { type Gateway, type GatewayOptions, startGateway } from "./gateway.js";
export type { LimitOptions, TenantLimits } from "./http/limits.js";
export { type StdioGateway, type StdioOptions, startStdioGateway } from "./mcp/stdio.js";
export type { PolicySource } from "./policies.js";
