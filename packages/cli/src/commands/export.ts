import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { ExportLine } from "@memwarden/operations";
import type { Command } from "commander";
import { type ExitCode, UsageError } from "../command.js";
import { addReachOptions, addTargetOptions, type TargetOptions, withOperations } from "../operations/target.js";
import { count } from "../operations/words.js";
import { printResult, visible } from "../output.js";
import { createStatusLine } from "../progress.js";

interface Options extends TargetOptions {
  user: string;
  out?: string;
  wholeMemory?: boolean;
  includeDoubtful?: boolean;
}

type End = Extract<ExportLine, { kind: "end" }>;

/** JSON leaves these as they are, and a terminal would act on them. */
const UNESCAPED_CONTROL = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu;

export function define(command: Command): void {
  command
    .requiredOption("--user <id>", "the user, as your application names them")
    .option("--out <file>", "write a new file that only you can read (default: standard output)");
  addTargetOptions(addReachOptions(command)).addHelpText(
    "after",
    "\nWrites JSON lines. Exits 1 if some may be missing.",
  );
}

export async function run(options: Options): Promise<ExitCode> {
  const { user, out, wholeMemory, includeDoubtful } = options;
  if (!user.trim()) throw new UsageError("`--user` is blank.");
  const status = createStatusLine();
  let end: End | undefined;

  await withOperations(options, async (operations, tenant) => {
    const lines = operations.exportUser({ tenant, user }, { wholeMemory, includeDoubtful });
    // The first line comes once the Memory has been found, so a mistake in the options leaves no file behind.
    const start = await lines.next();
    async function* texts(): AsyncGenerator<string> {
      let written = 0;
      yield asLine(start.value);
      for await (const line of lines) {
        if (line.kind === "end") end = line;
        written++;
        if (out) status.update(() => `Wrote ${count(written, "line")}`);
        yield asLine(line);
      }
    }
    await pipeline(texts(), out === undefined ? process.stdout : await createFile(out), { end: out !== undefined });
  });

  status.clear();
  const { records, events, problems } = end as End;
  if (out !== undefined) {
    printResult(
      options.format,
      { file: out, ...end },
      () => `Wrote ${count(records, "record")} and ${count(events, "event")} to ${out}.`,
    );
  }
  for (const problem of problems) process.stderr.write(`${visible(problem)}\n`);
  return problems.length > 0 ? 1 : 0;
}

function asLine(line: ExportLine): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(line).replace(UNESCAPED_CONTROL, escaped)}\n`;
}

async function createFile(path: string): Promise<NodeJS.WritableStream> {
  const file = createWriteStream(path, { flags: "wx", mode: 0o600 });
  await once(file, "open").catch(({ code }: NodeJS.ErrnoException) => {
    throw new UsageError(code === "EEXIST" ? `${path} already exists.` : `Can't write ${path} (${code}).`);
  });
  return file;
}
