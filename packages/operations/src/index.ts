export { type AuditLogOptions, createAuditLog, readAuditLog } from "./audit/log.js";
export { OperationError, type OperationErrorCode } from "./errors.js";
