import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, normalize, relative, resolve } from "pathe";
import { type Diagnostic, error } from "../diagnostic.js";
import { isYamlFile, packOf } from "../resolve/files.js";
import { formatLock, LOCK_FILE, type Lock, lockKey, readLock, UPDATE_LOCK } from "../resolve/lock.js";
import { quote } from "../wording.js";
import { normalizeText } from "../yaml/source.js";
import { nearest, type PolicyFolder, readText } from "./disk.js";

const PACK_NAME = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.+))?$/;
const DEFAULT_ENTRY = "policy.yaml";

export interface InstalledTree extends PolicyFolder {
  /** What has been read from packs so far. */
  used: Lock;
  onDisk(file: string): string;
}

/** The same tree, with packs found as Node finds packages. Only their YAML is read: none of their code runs. */
export function withInstalledPacks(tree: PolicyFolder): InstalledTree {
  const used: Lock = { packs: new Map(), files: new Map() };
  const folders = new Map<string | undefined, string>();
  const found = new Map<string, string | undefined>();

  function onDisk(file: string): string {
    const pack = packOf(file);
    const folder = folders.get(pack);
    return folder ? join(folder, file.slice(`npm:${pack}/`.length)) : file;
  }

  function search(name: string, from: string): string | undefined {
    const [, packageName, subpath = DEFAULT_ENTRY] = PACK_NAME.exec(name) ?? [];
    if (!packageName) return undefined;
    const require = createRequire(resolve(onDisk(from)));
    const manifests = require.resolve.paths(packageName)?.map((path) => join(path, packageName, "package.json"));
    const manifest = manifests?.find(existsSync);
    if (!manifest) return undefined;
    const folder = normalize(realpathSync(dirname(manifest)));
    const pack = `${packageName}@${versionIn(manifest)}`;
    folders.set(pack, folder);
    const entry = exportedYaml(require, name);
    const file = join(`npm:${pack}`, entry ? relative(folder, entry) : subpath);
    return packOf(file) === pack && isYamlFile(file) ? file : undefined;
  }

  return {
    ...tree,
    used,
    onDisk,
    read(file) {
      if (!packOf(file)) return tree.read(file);
      const text = readText(onDisk(file), file);
      if (typeof text === "string") used.files.set(file, normalizeText(text));
      return text;
    },
    findPack(name, from) {
      const searched = join(dirname(from), name);
      if (!found.has(searched)) found.set(searched, search(name, from));
      const file = found.get(searched);
      if (file === undefined) {
        const hint = "install it, or begin with `./` if you meant a file";
        return error("missing-base", {}, `the policy pack ${quote(name)} is not installed`, hint);
      }
      const earlier = used.packs.get(lockKey(name, from)) ?? file;
      used.packs.set(lockKey(name, from), earlier);
      if (earlier === file) return file;
      return error("missing-base", {}, `${quote(name)} is installed in two versions`, "keep one for all the policies");
    },
  };
}

/** The version only names the pack in messages and in the lock file. What counts is its content. */
function versionIn(manifest: string): string {
  try {
    return JSON.parse(normalizeText(readFileSync(manifest, "utf8"))).version ?? "0.0.0";
  } catch {
    return "0.0.0";
  }
}

/** The YAML file that the package's `exports` or `main` gives for this name, if they give one. */
function exportedYaml(require: NodeJS.Require, name: string): string | undefined {
  try {
    return [require.resolve(name)].find(isYamlFile);
  } catch {
    return undefined;
  }
}

/** Holds the packs that were read against the lock file. */
export function staleLock(tree: InstalledTree): Diagnostic[] {
  if (tree.used.packs.size === 0) return [];
  const file = nearest(tree, LOCK_FILE);
  const lock = readLock(tree, file);
  if (!("packs" in lock)) return [lock];
  const changed = [...tree.used.files].filter(([name, text]) => lock.files.get(name) !== text).map(([name]) => name);
  const moved = [...tree.used.packs]
    .filter(([name, entry]) => lock.packs.get(name) !== entry)
    .map(([, entry]) => entry);
  return [...new Set([...moved, ...changed].map(packOf))].map((pack) =>
    error("stale-lock", { file }, `the lock file does not hold the installed ${quote(pack)}`, UPDATE_LOCK),
  );
}

/** Writes the packs that were read to the lock file. Entries that only other policies use are kept. */
export function updateLock(tree: InstalledTree, isWholeFolder: boolean): void {
  const file = nearest(tree, LOCK_FILE);
  if (tree.used.packs.size === 0 && !existsSync(file)) return;
  const old = readLock(tree, file);
  const kept = "packs" in old && !(isWholeFolder && file === join(tree.folder, LOCK_FILE)) ? old : undefined;
  const packs = new Map([...(kept?.packs ?? []), ...tree.used.packs]);
  const inUse = new Set([...packs.values()].map(packOf));
  const files = [...(kept?.files ?? []), ...tree.used.files].filter(([name]) => inUse.has(packOf(name)));
  writeFileSync(file, formatLock({ packs, files: new Map(files) }));
}
