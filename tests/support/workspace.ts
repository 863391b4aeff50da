import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Every published package. */
export const PACKAGES = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => {
    const folder = join(ROOT, group, name);
    return { name, folder, manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) };
  }),
);
