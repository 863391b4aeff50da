import { defineConfig } from "vite";
import { licenceNotices } from "./scripts/licence-notices.mjs";

const notices = licenceNotices("licences.txt");

export default defineConfig({
  root: "page",
  // Relative, so that the page works under any path, such as a repository's GitHub Pages.
  base: "./",
  logLevel: "warn",
  plugins: [notices.collect(), notices.write()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "es", plugins: () => [notices.collect()] },
  build: {
    outDir: "../dist/page",
    emptyOutDir: true,
    // The first releases with `light-dark()`, which the charts use too.
    target: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 6000,
  },
});
