// For Memwarden's other packages, with no promise of stability. Nothing here does I/O.
export { createGate, matchTools } from "@memwarden/gates/options";
export { digest, OTHER_AGENT } from "@memwarden/namespaces/options";
export { compileKeyRules } from "@memwarden/redaction/options";
export type { Change } from "./compare/change.js";
export { comparePolicies } from "./compare/policies.js";

export { error, inReadingOrder, PolicyError, placeOf, renderDiagnostic } from "./diagnostic.js";
export { LIMITS } from "./limits.js";
export { DEFAULTS } from "./resolve/defaults.js";
export { packOf } from "./resolve/files.js";
export { memoryName } from "./resolve/memory-name.js";
export { isMap } from "./resolve/merge.js";
export { BUILT_IN_FILTERS } from "./rules/labels.js";
export type { JsonSchema } from "./schema/builders.js";
export { didYouMean, quote, quoteAll } from "./wording.js";
export { readYaml } from "./yaml/read.js";
export { explainSchemaErrors } from "./yaml/shape.js";
export type { Path, Source } from "./yaml/source.js";
