import { readFileSync, statSync } from "node:fs";
import { join, normalize } from "pathe";
import { checkFiles, policiesOrThrow } from "../check.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Policies } from "../policy.js";
import { isPolicyFile, readPolicyFiles } from "../resolve/files.js";

export async function loadPolicies(path: string): Promise<Policies> {
  const { globSync } = await import("tinyglobby");
  const roots = statSync(path).isDirectory()
    ? globSync("**/*", { cwd: path, ignore: "**/node_modules" })
        .filter(isPolicyFile)
        .sort()
        .map((file) => join(path, file))
    : [normalize(path)];
  const diagnostics: Diagnostic[] = [];
  const read = (file: string): string | undefined =>
    statSync(file, { throwIfNoEntry: false }) ? readFileSync(file, "utf8") : undefined;
  return policiesOrThrow(
    checkFiles(readPolicyFiles({ roots, read, findPack: () => undefined }, diagnostics), diagnostics),
  );
}
