import { AccessError } from "./errors.js";
import { digest } from "./hash.js";
import type { NamespaceSettings } from "./options/settings.js";

/** Marks a hashed value. The `1` is the version of the scheme: stored ids depend on it, so it never changes. */
const HASHED = "mw-h1-";
export const MAX_ID_LENGTH = 4096;

const TENANT = /^[A-Za-z0-9][\w-]{0,99}$/;
// The service also allows `/` in an actor id, which would nest one user's namespace inside another's.
const ACTOR_ID = /^(?=.{1,255}$)[A-Za-z0-9][\w-]*(?::[\w-]+)*$/;
const SESSION_ID = /^[A-Za-z0-9][\w-]{0,99}$/;
const VARIABLE_VALUE = /^[a-z0-9][a-z0-9_-]{0,63}$/;
const METADATA_VALUE = /^[\w .:/=+@-]{1,200}$/;

function hashed(value: string): string {
  return HASHED + digest(value).slice(0, 40);
}

/** One to one: a value that already looks hashed is hashed too, so it can't pass for another. */
function encode(value: string, legal: boolean): string {
  return legal && !value.startsWith(HASHED) ? value : hashed(value);
}

export function requireId(part: string, value: unknown): string {
  if (typeof value !== "string" || value.trim() === "") {
    throw new AccessError("invalid_identity", `The identity has no ${part}: \`${part}\` must be a non-blank string.`);
  }
  if (value.length > MAX_ID_LENGTH) {
    throw new AccessError("invalid_identity", `\`${part}\` is longer than ${MAX_ID_LENGTH} characters.`);
  }
  return value;
}

/** What every actor id of the tenant begins with. */
export function actorPrefix(settings: NamespaceSettings, tenant: string): string {
  if (!TENANT.test(requireId("tenant", tenant))) {
    throw new AccessError("invalid_identity", "A tenant id holds only letters, digits, `-` and `_`, at most 100.");
  }
  return settings.namespaces.actor === "{user}" ? "" : `${tenant}:`;
}

export function actorId(settings: NamespaceSettings, tenant: string, user: string): string {
  const prefix = actorPrefix(settings, tenant);
  requireId("user", user);
  return prefix + encode(user, user !== settings.shared.actor && ACTOR_ID.test(prefix + user));
}

export function sharedActorId(settings: NamespaceSettings, tenant: string): string {
  return actorPrefix(settings, tenant) + settings.shared.actor;
}

export function sessionId(session: string): string {
  return encode(session, SESSION_ID.test(session));
}

export function variableValue(value: string): string {
  return encode(value, VARIABLE_VALUE.test(value));
}

export function metadataValue(value: string): string {
  return encode(value, METADATA_VALUE.test(value));
}

/** The namespace variable for a label that was read back from metadata, where it may already be hashed. */
export function storedVariable(stored: string): string {
  return stored.startsWith(HASHED) ? stored : variableValue(stored);
}
