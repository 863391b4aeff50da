/** Options or a turn that the gate can't work with. The message names the field, never a turn's content. */
export class GateError extends Error {
  override readonly name = "GateError";
  readonly code: "invalid_options" | "invalid_turn";

  constructor(code: GateError["code"], message: string) {
    super(message);
    this.code = code;
  }
}
