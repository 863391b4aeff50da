// Publishes from GitHub Actions. npm accepts provenance only from a package that names the repository that built it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_REPOSITORY) throw new Error("Releases are published by the Release workflow.");

for (const group of ["packages", "apps"]) {
  for (const directory of readdirSync(group).map((name) => `${group}/${name}`)) {
    const manifest = JSON.parse(readFileSync(`${directory}/package.json`, "utf8"));
    manifest.repository = { type: "git", url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`, directory };
    manifest.publishConfig = { access: "public", provenance: true };
    writeFileSync(`${directory}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  }
}
execFileSync("pnpm", ["changeset", "publish"], { stdio: "inherit" });
