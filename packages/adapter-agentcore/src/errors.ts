import type { StoreFailure } from "@memwarden/core";

/** Names the cause and the fix. It never holds a user's text, so it is safe to log. */
export class StoreError extends Error implements StoreFailure {
  override readonly name = "StoreError";
  readonly code: StoreFailure["code"];
  /** The HTTP status, where the service answered. */
  status?: number;
  /** The service's `reason` for a ValidationException. */
  reason?: string;
  /** The IAM action that was denied. */
  permission?: string;
  /** Set on a failed write: false when no attempt can have been stored. */
  mayHaveArrived?: boolean;

  constructor(code: StoreFailure["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** The options, or the policies, can't give a working deployment. */
export class DeploymentError extends Error {
  override readonly name = "DeploymentError";
  readonly code = "deployment";
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof StoreError && error.status === status;
}

/** The service knows this token with another body, so an earlier attempt was stored. */
export function isAlreadyStored(error: unknown): boolean {
  return error instanceof StoreError && error.reason === "IdempotentParameterMismatchException";
}
