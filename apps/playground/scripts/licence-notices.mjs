// Vite's own `build.license` misses what only a worker bundles, and the sources of the anonymizer's lexicons.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const OWN_LICENCE = new URL("../../../LICENSE", import.meta.url);
const LEXICON_NOTICES = new URL("lexicons/NOTICES.txt", import.meta.resolve("@memwarden/anonymizer"));

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but ships no licence text.`);
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join(
    "\n\n",
  );
}

/** Two plugins: `collect` notes the packages in a bundle, and `write` emits the notices of all that were noted. */
export function licenceNotices(fileName) {
  const folders = new Set();
  return {
    collect: () => ({
      name: "collect-licences",
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) folders.add(PACKAGE_FOLDER.exec(id)?.[1]);
      },
    }),
    write: () => ({
      name: "write-licences",
      generateBundle() {
        const notices = [
          `Memwarden\n\n${readFileSync(OWN_LICENCE, "utf8")}`,
          ...[...folders].filter(Boolean).map(noticeOf).sort(),
          readFileSync(LEXICON_NOTICES, "utf8"),
        ];
        this.emitFile({ type: "asset", fileName, source: notices.join(`\n\n${"=".repeat(80)}\n\n`) });
      },
    }),
  };
}
