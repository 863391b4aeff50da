import { createHash } from "node:crypto";
import { type RandomGenerator, unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

export class Random {
  readonly #generator: RandomGenerator;

  /** The same parts give the same draws, so a tenant meets the same turns alone as in its folder. */
  constructor(...parts: (string | number)[]) {
    this.#generator = xoroshiro128plus(createHash("sha256").update(JSON.stringify(parts)).digest().readInt32BE());
  }

  below(bound: number): number {
    return unsafeUniformIntDistribution(0, bound - 1, this.#generator);
  }

  flip(): boolean {
    return this.below(2) === 1;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? items[this.below(items.length)] : undefined;
  }

  sample<Item>(items: readonly Item[], most: number): Item[] {
    const left = [...items];
    return Array.from({ length: Math.min(most, left.length) }, () => left.splice(this.below(left.length), 1)).flat();
  }

  digits(length: number): string {
    return Array.from({ length }, () => this.below(10)).join("");
  }

  /** A word of no language, which no detector has reason to mask. */
  word(): string {
    const syllable = (): string => `${"bdfgkpvz"[this.below(8)]}${"aeiou"[this.below(5)]}`;
    return `zq${Array.from({ length: 4 }, syllable).join("")}`;
  }
}
