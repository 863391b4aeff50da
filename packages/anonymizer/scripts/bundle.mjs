// Node takes longer to load sixty small modules than to run them, so the two entries are each joined into one file.
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const dist = fileURLToPath(new URL("../dist/", import.meta.url));

await build({
  input: [`${dist}index.js`, `${dist}scanner.js`],
  // These load the lexicons and RE2 on demand.
  external: /\.cjs$/,
  makeAbsoluteExternalsRelative: true,
  output: { dir: dist, chunkFileNames: "shared.js" },
});
