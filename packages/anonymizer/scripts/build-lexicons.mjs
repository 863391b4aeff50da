// Packs the word lists of the development dependencies into dist/lexicons, with their licences beside them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { hanLexicon, regions, traditional } from "./han.mjs";
import { latinLexicon } from "./latin.mjs";

const inPackage = (path) => new URL(`../${path}`, import.meta.url);

const lexicons = { latin: latinLexicon(), han: hanLexicon(), regions: regions(), traditional: traditional() };
for (const [name, lexicon] of Object.entries(lexicons)) {
  writeFileSync(inPackage(`dist/lexicons/${name}.json`), JSON.stringify(lexicon));
}

const notices = [readFileSync(inPackage("scripts/upstream-notices.txt"), "utf8")];
const { devDependencies } = JSON.parse(readFileSync(inPackage("package.json")));
for (const source of Object.keys(devDependencies).filter((name) => name !== "rolldown")) {
  const files = readdirSync(inPackage(`node_modules/${source}`)).filter((file) =>
    /^(licen[cs]e(\.md)?|copyright|third_party.*)$/i.test(file),
  );
  if (files.length === 0) throw new Error(`${source} has no licence file to ship with its data`);
  for (const file of files) {
    notices.push(
      `==== ${source}: ${file} ====\n\n${readFileSync(inPackage(`node_modules/${source}/${file}`), "utf8")}`,
    );
  }
}
writeFileSync(inPackage("dist/lexicons/NOTICES.txt"), notices.join("\n\n"));
