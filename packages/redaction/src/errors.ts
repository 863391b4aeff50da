/** Options that the redactor can't work with. Arguments never cause an error: what can't be read is left out. */
export class RedactionError extends Error {
  override readonly name = "RedactionError";
  readonly code = "invalid_options";
}
