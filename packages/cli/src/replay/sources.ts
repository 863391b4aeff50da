import { accessSync, constants, createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { ReplaySource } from "@memwarden/conformance/replay";
import { UsageError } from "../command.js";

export interface FileSource extends ReplaySource {
  /** How many bytes it will give, where that is known. */
  size?: number;
}

/** Larger than the default, so that few conversations straddle two chunks and need copying. */
const CHUNK_BYTES = 256 * 1024;

/** Files of recorded conversations; `-` is standard input. All are checked before any is read. */
export function fileSources(paths: string[]): FileSource[] {
  return paths.map((path) => {
    if (path === "-") return { name: "stdin", open: () => process.stdin };
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new UsageError(`There is no file ${path}.`);
    if (stats.isDirectory()) throw new UsageError(`${path} is a folder. Name its files, such as ${path}/*.jsonl.`);
    accessSync(path, constants.R_OK);
    const isPacked = /\.gz$/i.test(path);
    return { name: path, size: isPacked || !stats.isFile() ? undefined : stats.size, open: () => read(path, isPacked) };
  });
}

function read(path: string, isPacked: boolean): AsyncIterable<Uint8Array> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // An error of either stream reaches whoever iterates the last.
  return isPacked ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file;
}
