export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints `result` as JSON, or as `render` words it. */
export function printResult<Result>(format: string, result: Result, render: (result: Result) => string): void {
  if (format === "json") printJson(result);
  else print(render(result));
}

/** Shows control characters as escapes, so that text from a file or a store can't drive the terminal. */
export function visible(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
