// For Memwarden's other packages, with no promise of stability. Nothing here does I/O.
export { error, inReadingOrder, PolicyError, placeOf, renderDiagnostic } from "./diagnostic.js";
export type { JsonSchema } from "./schema/builders.js";
export { closest, didYouMean, quote, quoteAll, series } from "./wording.js";
export { readYaml } from "./yaml/read.js";
export { explainSchemaErrors, type SchemaError } from "./yaml/shape.js";
export type { Path, Source } from "./yaml/source.js";
