// Compiling the schema at run time would double the time that `memwarden validate` takes, and needs `eval`.
import { writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { POLICY_SCHEMA } from "../dist/schema/policy.js";

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  keywords: ["patternErrorMessage"],
  // Counting code points would make the output depend on ajv's runtime.
  unicode: false,
  logger: false,
  code: { source: true, esm: true },
});
const code = standaloneCode(ajv, ajv.compile(POLICY_SCHEMA));
const [, schema] = /const (schema\d+) = \{"\$schema"/.exec(code);
writeFileSync(new URL("../dist/schema/validator.js", import.meta.url), `${code}\nexport { ${schema} as schema };\n`);
