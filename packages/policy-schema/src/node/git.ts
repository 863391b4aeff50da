import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, normalize, relative, resolve } from "pathe";
import { type Diagnostic, error, PolicyError } from "../diagnostic.js";
import { quote } from "../wording.js";
import { isInFolder, type PolicyFolder } from "./disk.js";

const MOST_OUTPUT = 1 << 30;

/** The policies at `path` as a commit holds them, under the names that they have on disk. Nothing is checked out. */
export function openGitRef(ref: string, given: string): PolicyFolder {
  const path = normalize(given).replace(/(?<=.)\/$/, "");
  let cwd = resolve(path);
  while (!existsSync(cwd) || !statSync(cwd).isDirectory()) cwd = dirname(cwd);

  function git(args: string[], input?: string): Buffer {
    const { status, stdout, stderr } = spawnSync("git", args, { cwd, input, maxBuffer: MOST_OUTPUT });
    if (status === 0) return stdout;
    const hint = stderr?.toString().split("\n")[0] || "in a shallow clone, fetch the ref first";
    throw new PolicyError([error("not-found", {}, `${quote(ref)} is not a file, a folder or a git ref`, hint)]);
  }

  const tree = git(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{tree}`])
    .toString()
    .trim();
  const prefix = relative(git(["rev-parse", "--show-toplevel"]).toString().trim(), realpathSync(cwd));
  const inRepository = (file: string): string => join(prefix, relative(cwd, resolve(file)));
  const texts = new Map<string, string | Diagnostic | undefined>();

  function fetch(files: string[]): void {
    const requests = files.map((file) => `${tree}:${inRepository(file)}\n`).join("");
    const output = git(["cat-file", "--batch", "--follow-symlinks"], requests);
    let at = 0;
    for (const file of files) {
      const start = output.indexOf("\n", at) + 1;
      const [, kind, size] = /(\w+) (\d+)\n$/.exec(output.toString("utf8", at, start)) ?? [];
      at = size === undefined ? start : start + Number(size) + 1;
      if (kind === "blob") texts.set(file, output.toString("utf8", start, at - 1));
      else if (kind === undefined || kind === "tree") texts.set(file, undefined);
      else texts.set(file, error("unreadable", { file }, `at ${quote(ref)} this links to no file in the repository`));
    }
  }

  function read(file: string): string | Diagnostic | undefined {
    if (!texts.has(file) && !/^\.\.\/|\n/.test(inRepository(file))) fetch([file]);
    return texts.get(file);
  }

  if (read(path) !== undefined) return { folder: dirname(path), roots: [path], read };
  const folder = inRepository(path);
  const listed = git(["--literal-pathspecs", "ls-tree", "-rz", "--name-only", "--full-tree", tree, "--", folder]);
  const inside = listed
    .toString()
    .split("\0")
    .filter(Boolean)
    .map((file) => relative(join("/", folder), join("/", file)));
  const roots = inside
    .filter(isInFolder)
    .sort()
    .map((file) => join(path, file));
  fetch(roots.filter((file) => !file.includes("\n")));
  const lost = roots.find((file) => texts.get(file) === undefined);
  if (lost) throw new PolicyError([error("unreadable", { file: lost }, `the file can't be read at ${quote(ref)}`)]);
  return { folder: path, roots, read };
}
