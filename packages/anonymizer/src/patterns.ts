import { AnonymizerError } from "./errors.js";
import type { Finder } from "./finders/finder.js";
import loadRe2 from "./re2.cjs";

type Compiled = ReturnType<ReturnType<typeof loadRe2>["RE2JS"]["compile"]>;

function compile(name: string, source: string): Compiled {
  try {
    return loadRe2().RE2JS.compile(source);
  } catch (error) {
    throw new AnonymizerError("invalid_pattern", `Pattern "${name}" is not valid RE2: ${(error as Error).message}`);
  }
}

/** A finder for a pattern from a policy. RE2 never backtracks, so no pattern can take exponential time. */
export function patternFinder(name: string, source: string): Finder {
  const pattern = compile(name, source);
  return ({ text }, report) => {
    const matcher = pattern.matcher(text);
    while (matcher.find()) report(matcher.start(), matcher.end());
  };
}
