import { dirname, isAbsolute, join, normalize } from "pathe";
import { type Diagnostic, error } from "../diagnostic.js";
import { schema, validate } from "../schema/validator.js";
import { didYouMean, quote } from "../wording.js";
import { readYaml } from "../yaml/read.js";
import { explainSchemaErrors, pathOf } from "../yaml/shape.js";
import type { Source } from "../yaml/source.js";
import { SECTIONS } from "./defaults.js";
import { isMap } from "./merge.js";

export const LOCK_FILE = "memwarden-lock.yaml";
export const APPROVALS_FILE = "memwarden-approvals.yaml";
/** Begins the name of a file inside a policy pack, as in `npm:@acme/policy/policy.yaml`. */
export const PACK_PREFIX = "npm:";

/** Where policies are read from: a folder, a git ref, or texts in memory. */
export interface FileTree {
  /** The files to load. Their bases are read wherever they are. */
  roots: string[];
  /** A file's text; a problem if it is there but can't be read; nothing if it is absent. */
  read(file: string): string | Diagnostic | undefined;
  /** The file that a pack's name stands for. */
  findPack(name: string, from: string): string | undefined;
  /** What to do when a pack can't be found. */
  missingPackHint?: string;
}

/** One file as written. */
export interface PolicyFile {
  source: Source;
  tenant?: string;
  base?: PolicyFile;
  /** The top-level keys that passed the schema, `tenant` and `extends` aside. */
  sections: Record<string, unknown>;
  /** The top-level keys that did not. `extends` is among them when the base can't be used. */
  broken: Set<string>;
}

export function isYamlFile(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export function isPolicyFile(path: string): boolean {
  return (
    isYamlFile(path) && !/\.test\.ya?ml$|(^|\/)(memwarden-(lock|approvals)|pnpm-(lock|workspace))\.ya?ml$/i.test(path)
  );
}

/** Reads the roots and all their bases, and checks the shape of each. */
export function readPolicyFiles(tree: FileTree, diagnostics: Diagnostic[]): PolicyFile[] {
  const files = new Map<string, PolicyFile | undefined>();

  function open(path: string): PolicyFile | undefined {
    if (!files.has(path)) {
      const text = tree.read(path);
      if (text === undefined) return undefined;
      if (typeof text !== "string") diagnostics.push(text);
      files.set(path, typeof text === "string" ? checkShape(path, text, diagnostics) : undefined);
    }
    return files.get(path);
  }

  function link(file: PolicyFile, name: string): void {
    const from = file.source.file;
    const path = isAbsolute(name) ? normalize(name) : join(dirname(from), name);
    const isPath = /^[./]/.test(name) || isAbsolute(name);
    file.base = isPath || isYamlFile(name) ? open(path) : undefined;
    const pack = isPath || files.has(path) ? undefined : tree.findPack(name, from);
    if (pack) file.base = open(pack);
    if (file.base) return;

    file.broken.add("extends");
    if (files.has(pack ?? path)) return;
    const at = file.source.locate(["extends"]);
    if (isPath || (isYamlFile(name) && !name.startsWith("@"))) {
      const hint = didYouMean(path, tree.roots) ?? "a path in `extends` starts from this file's own folder";
      diagnostics.push(error("missing-base", at, `the base ${quote(path)} does not exist`, hint));
    } else {
      const hint = tree.missingPackHint ?? "install it, or begin with `./` if you meant a file";
      diagnostics.push(error("missing-base", at, `the policy pack ${quote(name)} was not found`, hint));
    }
  }

  for (const root of tree.roots) open(root);
  // A Map's iterator also visits the bases that are added on the way.
  for (const file of files.values()) {
    const name = file?.source.nodeAt(["extends"])?.value;
    if (file && typeof name === "string" && !file.broken.has("extends")) link(file, name);
  }
  return [...files.values()].filter((file) => file !== undefined);
}

function checkShape(path: string, text: string, diagnostics: Diagnostic[]): PolicyFile {
  const { source, diagnostics: problems } = readYaml(path, text);
  const { value } = source;
  const errors = value === undefined || validate(value) ? [] : (validate.errors ?? []);
  diagnostics.push(...problems, ...explainSchemaErrors(source, errors, schema));
  if (!isMap(value)) return { source, sections: {}, broken: new Set(["extends"]) };

  const broken = new Set(errors.map((failure) => String(pathOf(failure)[0])));
  const sound = ["locked", ...SECTIONS].filter((key) => key in value && !broken.has(key));
  const tenant = broken.has("tenant") ? undefined : (value.tenant as string | undefined);
  return { source, tenant, broken, sections: Object.fromEntries(sound.map((key) => [key, value[key]])) };
}
