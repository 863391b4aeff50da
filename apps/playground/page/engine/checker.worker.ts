import { lintPolicies } from "@memwarden/conformance/lint";
import type { Diagnostic, Policy, ResolvedFile } from "@memwarden/policy-schema/parse";
import { expose } from "comlink";
import { check, type Texts } from "./texts.js";

/** What the page needs to know of a valid file. */
export interface Outline {
  file: string;
  /** Absent in a base. */
  tenant?: string;
  /** The file and then its bases. */
  chain: string[];
  agents: string[];
  /** Tool patterns from the policy, for sample turns to call. */
  tools: { sideEffect?: string; ruled: string[] };
}

export interface Checked {
  diagnostics: Diagnostic[];
  /** Empty if there is any error. */
  outlines: Outline[];
}

function toolsOf({ tools, gates, labels }: Policy): Outline["tools"] {
  const rules = [...Object.values(gates.rules), ...Object.values(labels.rules)];
  return { sideEffect: tools.side_effects[0], ruled: [...new Set(rules.flatMap(({ when }) => when.tool?.[0] ?? []))] };
}

function outlineOf({ file, tenant, chain, policy }: ResolvedFile): Outline {
  const agents = Object.keys(policy.agents ?? {});
  return { file, tenant, chain: chain.map((source) => source.file), agents, tools: toolsOf(policy) };
}

function checkTexts(texts: Texts): Checked {
  const { diagnostics, files } = check(texts);
  return { diagnostics: [...diagnostics, ...lintPolicies(files)], outlines: files.map(outlineOf) };
}

const api = { checkTexts };
export type CheckerApi = typeof api;
expose(api);
