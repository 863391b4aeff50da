/** The name of a Memory that is given by its name, id or ARN. A name has no hyphen, and an id adds one. */
export function memoryName(reference: string): string {
  return reference.replace(/^arn:.*\//, "").replace(/-.*/, "");
}
