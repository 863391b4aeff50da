// Writes the schema that editors read. A test fails when the committed copy is stale.
import { writeFileSync } from "node:fs";
import { CASE_SCHEMA } from "../dist/cases/schema.js";

writeFileSync(new URL("../policy-test.schema.json", import.meta.url), `${JSON.stringify(CASE_SCHEMA, null, 2)}\n`);
