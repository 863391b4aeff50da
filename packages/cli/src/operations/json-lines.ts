import { pipeline } from "node:stream/promises";

/** JSON leaves these as they are, and a terminal would act on them. */
const UNESCAPED_CONTROL = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu;

/** Writes each value as a line, no faster than it is read. A reader such as `head` may stop early. */
export async function writeJsonLines(values: AsyncIterable<unknown>, file?: NodeJS.WritableStream): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for await (const value of values) yield `${JSON.stringify(value).replace(UNESCAPED_CONTROL, escaped)}\n`;
  }
  await pipeline(lines(), file ?? process.stdout, { end: file !== undefined }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
