import { appendFileSync, closeSync, createReadStream, fdatasyncSync, fstatSync, openSync, readSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileError } from "./errors.js";

const NEWLINE = 0x0a;
export const OWNER_ONLY = 0o600;

/** A file of JSON lines that several processes may append to. `what` names it in errors. */
export class LineFile {
  readonly path: string;
  readonly #what: string;

  constructor(path: string, what: string) {
    this.path = path;
    this.#what = what;
  }

  /** One write in append mode, so lines never interleave. The file is opened each time, so it can be rotated. */
  append(values: readonly unknown[], { flush }: { flush?: boolean } = {}): void {
    let file: number | undefined;
    try {
      file = openSync(this.path, "a+", OWNER_ONLY);
      const lines = values.map((value) => `${JSON.stringify(value)}\n`).join("");
      if (lines) appendFileSync(file, endsMidLine(file) ? `\n${lines}` : lines);
      if (flush) fdatasyncSync(file);
    } catch (error) {
      throw fileError(this.#what, this.path, error);
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  /** Each line that isn't blank, trimmed, which also drops a byte order mark. */
  async *lines(): AsyncGenerator<{ line: number; text: string }> {
    const input = createReadStream(this.path, "utf8");
    let line = 0;
    try {
      for await (const raw of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
        line++;
        const text = raw.trim();
        if (text) yield { line, text };
      }
    } catch (error) {
      throw fileError(this.#what, this.path, error);
    } finally {
      input.destroy();
    }
  }
}

/** A crash can leave half a line, which the next one must not be joined to. */
function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

/** A time in the one form that sorts as text. A tool that ships logs may have given it another zone. */
export function utcTime(time: unknown): string | undefined {
  const ms = typeof time === "string" ? Date.parse(time) : Number.NaN;
  return Number.isNaN(ms) ? undefined : new Date(ms).toISOString();
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}
