import { readFileSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const { output } = await build({
  input: "src/otlp.ts",
  platform: "node",
  // The API must be the copy that the other packages use, and the error class the one that they export.
  external: ["@opentelemetry/api", "./errors.js"],
  resolve: { mainFields: ["module", "main"] },
  output: {
    file: "dist/otlp.js",
    codeSplitting: false,
    comments: false,
    postBanner: "// Includes OpenTelemetry JS, copyright The OpenTelemetry Authors. See otlp.licenses.txt.",
  },
});

const folders = output[0].moduleIds.map((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0]);
const namesByLicense = new Map();
for (const folder of [...new Set(folders)].filter(Boolean).sort()) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const license = readFileSync(`${folder}/LICENSE`, "utf8");
  namesByLicense.set(license, [...(namesByLicense.get(license) ?? []), `${name} ${version}`]);
}
const notices = [...namesByLicense].map(([license, names]) => `${names.join("\n")}\n\n${license}`);
writeFileSync("dist/otlp.licenses.txt", `otlp.js includes code from these packages.\n\n${notices.join("\n")}`);
