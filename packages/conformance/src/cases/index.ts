export type { Case, Expectation, WrittenCases, WrittenRecall, WrittenTurn } from "./format.js";
export { caseFromPlan, type ObservedTurn } from "./from-plan.js";
export { type CaseFile, readCaseFile } from "./read.js";
export { CASE_SCHEMA } from "./schema.js";
