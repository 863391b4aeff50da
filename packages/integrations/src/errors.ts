export type IntegrationErrorCode = "invalid_session" | "turn_reused" | "tool_name_taken" | "invalid_response";

/** An integration was wired up wrongly. Failures of memory itself are core's errors, passed on as they are. */
export class IntegrationError extends Error {
  override readonly name = "IntegrationError";
  readonly code: IntegrationErrorCode;

  constructor(code: IntegrationErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
