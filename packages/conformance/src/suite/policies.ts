import { createMemory } from "@memwarden/core";
import { checkPath, PolicyError } from "@memwarden/policy-schema";
import { inReadingOrder } from "@memwarden/policy-schema/internal";
import { CaseFiles, policyPathOf } from "./cases/files.js";
import { type CaseResults, runCases } from "./cases/run.js";
import { Invariants, withNeighbour } from "./invariants/run.js";
import type { PolicyReport } from "./report.js";
import { type CreateMemory, openSandbox } from "./sandbox.js";
import { housemates, type Subject, subjectsOf } from "./subjects.js";

export interface PolicyTestOptions {
  /** Decides the generated identities and turns. Default: 1. */
  seed?: number;
  /** Your own way to make a memory, if you wrap or configure the engine. The invariants then test that. */
  createMemory?: CreateMemory;
}

/**
 * Runs the invariants and the policies' own cases on a file or a folder, with no network.
 * Rejects with a `PolicyError` if a policy is invalid.
 */
export async function testPolicies(given: string, options: PolicyTestOptions = {}): Promise<PolicyReport> {
  const { seed = 1 } = options;
  const path = policyPathOf(given);
  const { diagnostics: invalid, files, pathOf } = await checkPath(path);
  if (invalid.length > 0) throw new PolicyError(invalid);
  const subjects = subjectsOf(files);
  const caseFiles = new CaseFiles(pathOf);
  const invariants = new Invariants(seed);
  const results = new Map<Subject, CaseResults>();

  for (const house of housemates(subjects)) {
    const policies = withNeighbour(house.map(({ policy }) => policy));
    const sandbox = await openSandbox(policies, options.createMemory ?? createMemory);
    try {
      // The cases go first, while the store is empty.
      for (const subject of house.filter((one) => !results.has(one))) {
        results.set(subject, await runCases(sandbox, subject, caseFiles.casesOf(subject.file)));
      }
      await invariants.probe(sandbox, house);
    } finally {
      await sandbox.memory.close();
    }
  }

  caseFiles.reportStrays(path, files);
  const diagnostics = inReadingOrder(caseFiles.diagnostics);
  const checks = subjects.flatMap((subject) => [
    ...invariants.checksOf(subject),
    ...(results.get(subject)?.checks ?? []),
  ]);
  return {
    ok: diagnostics.length === 0 && checks.every(({ status }) => status !== "failed"),
    seed,
    subjects: subjects.map(({ name }) => name),
    files: [...new Set(files.flatMap(({ chain }) => chain.map(({ file }) => pathOf(file))))],
    diagnostics,
    checks,
    coverage: subjects.flatMap((subject) => results.get(subject)?.coverage ?? []),
  };
}
