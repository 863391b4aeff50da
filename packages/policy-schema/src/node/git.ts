import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, normalize, relative, resolve } from "pathe";
import { type Diagnostic, error, PolicyError } from "../diagnostic.js";
import { isPolicyFile } from "../resolve/files.js";
import { quote } from "../wording.js";
import { isPassedOver, type PolicyFolder } from "./disk.js";

const MOST_OUTPUT = 1 << 30;
/** The modes of two kinds of entry in a git tree. */
const LINK = "120000";
const SUBMODULE = "160000";

/** The policies at `path` as a commit holds them, under the names that they have on disk. Nothing is checked out. */
export function openGitRef(ref: string, given: string): PolicyFolder {
  const path = normalize(given).replace(/(?<=.)\/$/, "");
  let cwd = resolve(path);
  while (!existsSync(cwd) || !statSync(cwd).isDirectory()) cwd = dirname(cwd);

  function git(args: string[], input?: string): Buffer {
    const { status, stdout, stderr } = spawnSync("git", args, { cwd, input, maxBuffer: MOST_OUTPUT });
    if (status === 0) return stdout;
    const hint = /\w\.\.\.?(\w|$)/.test(ref)
      ? "give two refs as two arguments, as in `main HEAD`"
      : stderr?.toString().split("\n")[0] || "in a shallow clone, fetch the ref first";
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

  const entered = new Set<string>();

  /** The policies in the part `within` of a git tree, which is the folder `shown` on disk. */
  function list(id: string, within: string, shown: string): string[] {
    const listing = git(["--literal-pathspecs", "ls-tree", "-rz", "--full-tree", id, "--", within]).toString();
    return [...listing.matchAll(/(\d+) [^\t]*\t([^\0]*)\0/g)].flatMap(([, mode, name = ""]) => {
      const inside = relative(join("/", within), join("/", name));
      const file = join(shown, inside);
      if (isPassedOver(inside)) return [];
      if (mode === SUBMODULE) throw unreadable(file, "this is a submodule, whose policies the commit does not hold");
      if (isPolicyFile(inside)) return file;
      return mode === LINK ? follow(file) : [];
    });
  }

  /** A linked folder is loaded from disk like any other, so a change in it must show. */
  function follow(link: string): string[] {
    const target = git(
      ["cat-file", "--batch-check", "--follow-symlinks"],
      `${tree}:${inRepository(link)}\n`,
    ).toString();
    if (target.startsWith("symlink") && existsSync(link) && statSync(link).isDirectory()) {
      throw unreadable(link, "this links to a folder outside the repository");
    }
    const id = /^(\w+) tree /.exec(target)?.[1];
    if (!id || entered.has(id)) return [];
    entered.add(id);
    return list(id, ".", link);
  }

  function unreadable(file: string, message: string): PolicyError {
    return new PolicyError([error("unreadable", { file }, `at ${ref}: ${message}`)]);
  }

  if (read(path) !== undefined) return { folder: dirname(path), roots: [path], read };
  const roots = list(tree, inRepository(path), path).sort();
  fetch(roots.filter((file) => !file.includes("\n")));
  const lost = roots.find((file) => texts.get(file) === undefined);
  if (lost) throw unreadable(lost, "the file can't be read");
  return { folder: path, roots, read };
}
