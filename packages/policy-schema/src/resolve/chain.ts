import { type Diagnostic, error, type Location } from "../diagnostic.js";
import { LIMITS } from "../limits.js";
import type { Policy, Settings } from "../policy.js";
import type { Path, Source } from "../yaml/source.js";
import { DEFAULTS } from "./defaults.js";
import type { PolicyFile } from "./files.js";
import { inherit, isAddingList, toPolicy } from "./merge.js";

/** Stands in for the tenant when a base is looked at by itself. */
const BASE_TENANT = "base";

/** A file with its bases merged in. */
export class ResolvedFile {
  readonly file: string;
  /** Absent in a base. */
  readonly tenant?: string;
  readonly base?: ResolvedFile;
  readonly source: Source;
  /** This file first, and then its bases. */
  readonly chain: Source[];
  /** Sections left out because they failed the schema, here or in a base. */
  readonly broken: Set<string>;
  readonly settings: Settings;
  #policy?: Policy;

  constructor({ source, tenant, sections, broken }: PolicyFile, base?: ResolvedFile) {
    this.file = source.file;
    this.source = source;
    this.tenant = tenant;
    this.base = base;
    this.chain = [source, ...(base?.chain ?? [])];
    this.broken = new Set([...broken, ...(base?.broken ?? [])]);
    this.settings = inherit(base?.settings ?? DEFAULTS, sections, (path) => this.originOf(path) !== undefined);
  }

  /** For a base, the policy of a tenant that would add nothing to it. */
  get policy(): Policy {
    this.#policy ??= toPolicy(this.tenant ?? BASE_TENANT, this.settings);
    return this.#policy;
  }

  /** Where the value in effect was written, or with `item` that entry of a list. Nothing for a default. */
  originOf(path: Path, item?: unknown, part?: "key" | "value"): Location | undefined {
    for (const source of this.chain) {
      const node = source.nodeAt(path);
      if (!node) continue;
      if (item === undefined || !Array.isArray(node.value)) return source.locate(path, part);
      if (node.value.includes(item)) return source.locate([...path, node.value.indexOf(item)]);
      if (!isAddingList(path)) return source.locate(path);
    }
    return undefined;
  }

  /** The best place to report on `path`: its origin, else its nearest parent's, else the top of this file. */
  locate(path: Path, item?: unknown, part?: "key" | "value"): Location | undefined {
    if (path.length === 0) return this.source.locate(["tenant"]);
    return this.originOf(path, item, part) ?? this.locate(path.slice(0, -1));
  }
}

/** Resolves every file whose chain of bases is whole. */
export function resolveChains(files: PolicyFile[], diagnostics: Diagnostic[]): ResolvedFile[] {
  const resolved = new Map<PolicyFile, ResolvedFile>();
  const inReportedCycle = new Set<PolicyFile>();

  function chainOf(file: PolicyFile): PolicyFile[] {
    const chain: PolicyFile[] = [];
    for (let link: PolicyFile | undefined = file; link; link = link.base) {
      if (link.broken.has("extends") || inReportedCycle.has(link)) return [];
      if (chain.includes(link)) return reportCycle(chain.slice(chain.indexOf(link)));
      if (chain.push(link) > LIMITS.extendsChain) {
        const message = `the chain of bases is over ${LIMITS.extendsChain} files long`;
        diagnostics.push(error("too-large", file.source.locate(["extends"]), message, "merge some of the bases"));
        return [];
      }
    }
    return chain;
  }

  function reportCycle(cycle: PolicyFile[]): [] {
    for (const link of cycle) inReportedCycle.add(link);
    const names = cycle.map(({ source }) => source.file);
    const message = `\`extends\` goes round in a cycle: ${[...names, names[0]].join(" → ")}`;
    const hint = "remove `extends` from the file that is meant to be the base";
    diagnostics.push(error("extends-cycle", cycle.at(-1)?.source.locate(["extends"]), message, hint));
    return [];
  }

  for (const file of files) {
    for (const link of chainOf(file).reverse()) {
      if (!resolved.has(link)) resolved.set(link, new ResolvedFile(link, link.base && resolved.get(link.base)));
    }
  }
  return [...resolved.values()];
}
