export type { Delivery, ObservedRequest, StreamMessage } from "./context.js";
export { LocalStoreError } from "./errors.js";
export type { Extract, Extracted, ExtractionRequest } from "./extraction/types.js";
export { createLocalStore, type LocalStore, type LocalStoreOptions } from "./local-store.js";
export type { Embed, Fault, LocalGuardrail, LocalServiceOptions, Switches } from "./options.js";
export { type LocalServer, type LocalServerOptions, startLocalServer } from "./server.js";
export { createLocalService, type LocalService } from "./service.js";
