import { build } from "rolldown";

await build({
  input: "src/otlp.ts",
  platform: "node",
  // The API must be the copy that the other packages use, and the error class the one that they export.
  external: ["@opentelemetry/api", "./errors.js"],
  resolve: { mainFields: ["module", "main"] },
  output: {
    file: "dist/otlp.js",
    codeSplitting: false,
    comments: false,
    postBanner: "// Includes OpenTelemetry JS, copyright The OpenTelemetry Authors, under the Apache License 2.0.",
  },
});
