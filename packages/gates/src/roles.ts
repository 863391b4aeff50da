import { OWN_TOOLS, type ToolsSection } from "./options/settings.js";
import { cacheByTool, matchTools } from "./tools.js";

/** What a policy says about one tool. */
export interface ToolRole {
  /** Not a business step: listed under `ignore`, `skills` or `handoff`, the closing tool, or one of Memwarden's own. */
  readonly ignored: boolean;
  readonly sideEffect: boolean;
  readonly handoff: boolean;
  readonly skill: boolean;
}

const SLOTS_PER_NAME = 32;

/** Tells most unlisted names from the listed ones by a few characters, which is cheaper than hashing all of them. */
class Sieve {
  readonly #slots: Uint8Array;
  /** One bit for each first character that a prefix pattern has. */
  #initials = 0;

  constructor(patterns: string[]) {
    this.#slots = new Uint8Array(2 ** Math.ceil(Math.log2(patterns.length * SLOTS_PER_NAME)));
    for (const pattern of patterns) {
      if (pattern.endsWith("*")) this.#initials |= pattern === "*" ? -1 : 1 << pattern.charCodeAt(0);
      else this.#slots[this.#slotOf(pattern, pattern.charCodeAt(0))] = 1;
    }
  }

  #slotOf(name: string, initial: number): number {
    return (name.length * 961 + initial * 31 + name.charCodeAt(name.length - 1)) & (this.#slots.length - 1);
  }

  mayHold(name: string): boolean {
    const initial = name.charCodeAt(0);
    return (((this.#initials >>> initial) & 1) | (this.#slots[this.#slotOf(name, initial)] as number)) !== 0;
  }
}

/** The role of each tool under one policy, at a cost that doesn't grow with its lists. */
export class Roles {
  readonly #listed: Sieve;
  readonly of: (tool: string) => ToolRole;

  constructor({ ignore, report, side_effects, handoff, skills }: ToolsSection) {
    const ignored = [...ignore, ...handoff, ...skills, ...Object.values(OWN_TOOLS), ...(report ? [report.tool] : [])];
    const isIgnored = matchTools(ignored);
    const isSideEffect = matchTools(side_effects);
    const isHandoff = matchTools(handoff);
    const isSkill = matchTools(skills);
    this.#listed = new Sieve([...ignored, ...side_effects, "mcp__*"]);
    this.of = cacheByTool((tool) =>
      Object.freeze({
        ignored: isIgnored(tool),
        sideEffect: !isIgnored(tool) && isSideEffect(tool),
        handoff: isHandoff(tool),
        skill: isSkill(tool),
      }),
    );
  }

  /** False only for a tool that no list names. */
  mayBeListed(tool: string): boolean {
    return typeof tool !== "string" || this.#listed.mayHold(tool);
  }
}
