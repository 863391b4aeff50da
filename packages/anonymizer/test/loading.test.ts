import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";

function loadedBy(entry, call) {
  const program = `
    import { createRequire } from "node:module";
    const library = await import("@memwarden/anonymizer${entry}");
    library.${call};
    console.log(Object.keys(createRequire(import.meta.url).cache).join());`;
  const cwd = new URL("..", import.meta.url);
  const files = execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd, encoding: "utf8" });
  return [...new Set(files.match(/\w+(?=\.json)|re2js/g))].sort();
}

it.each([
  ["", 'createAnonymizer().detect("Kim 王伟 kim@x.org", { kinds: ["email", "secret", "card", "gov_id"] })', []],
  ["", 'createAnonymizer().detect("Ask Kim")', ["latin"]],
  ["", 'createAnonymizer({ kinds: ["name"] }).detect("找王伟")', ["han", "traditional"]],
  ["/scanner", 'createScanner().detect("Kim 王伟")', []],
  ["/scanner", 'createScanner({ anonymizer: { patterns: { code: "x+" } } })', ["re2js"]],
])("loads only what it needs: %s %s", (entry, call, expected) => {
  expect(loadedBy(entry, call)).toEqual(expected);
});
