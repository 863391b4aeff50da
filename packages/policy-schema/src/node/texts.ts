import { dirname, isAbsolute, relative, resolve } from "pathe";
import { checkTree } from "../check.js";
import { type Diagnostic, error, PolicyError } from "../diagnostic.js";
import { formatLock, LOCK_FILE } from "../resolve/lock.js";
import { quote } from "../wording.js";
import { openDisk } from "./disk.js";
import { withInstalledPacks } from "./packs.js";

/** All that `checkPolicies(files, { roots })` needs to judge a path as `checkPath` does, with no disk. */
export interface PolicyTexts {
  roots: string[];
  /** The roots, their bases, the files of their packs, and a lock file for the packs as they are installed. */
  files: Record<string, string>;
  /** Files that are too large or can't be opened. They are left out. */
  unreadable: Diagnostic[];
}

/** Reads a file or a folder, valid or not. Names start at the folder that holds it all, and so don't say where that is. */
export async function readPolicyTexts(path: string): Promise<PolicyTexts> {
  // Relative, so that only a base which `extends` names by an absolute path keeps one.
  const disk = await openDisk(isAbsolute(path) ? relative(".", path) || "." : path);
  const texts = new Map<string, string>();
  const unreadable: Diagnostic[] = [];
  const tree = withInstalledPacks({
    ...disk,
    read(file) {
      const text = disk.read(file);
      if (typeof text === "string") texts.set(file, text);
      else if (text) unreadable.push(text);
      return text;
    },
  });
  checkTree(tree);
  const roots = disk.roots.filter((root) => texts.has(root));
  if (roots.length === 0) {
    throw new PolicyError([...unreadable, error("no-policies", {}, `there are no policies in ${quote(path)}`)]);
  }

  const keepsName = (file: string): boolean => isAbsolute(file) && !roots.includes(file);
  let top = resolve(disk.folder);
  for (const file of texts.keys()) {
    while (!keepsName(file) && relative(top, file).startsWith("../")) top = dirname(top);
  }
  const nameOf = (file: string): string => (keepsName(file) ? file : relative(top, file));
  const files = [...texts].map(([file, text]) => [nameOf(file), text]);
  if (tree.used.packs.size > 0) files.push(...tree.used.files, [LOCK_FILE, formatLock(tree.used)]);
  return { roots: roots.map(nameOf), files: Object.fromEntries(files), unreadable };
}
