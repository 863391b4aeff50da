export { type Approval, addedApprovals, readApprovals, withApprovals } from "./diff/approvals.js";
export { diffPolicies, type EffectChange, type PolicyDiff } from "./diff/diff.js";
export { describeExample, type Example } from "./diff/examples.js";
export { lintPolicies, readToolList, requireBase, type ToolInfo } from "./lint/index.js";
