export { OutboxError } from "./errors.js";
export { createOutbox, type OutboxOptions, type OutboxStatus, type SqliteOutbox } from "./outbox.js";
