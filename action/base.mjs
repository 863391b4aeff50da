import { spawnSync } from "node:child_process";
import { SetupError } from "./runner.mjs";

/**
 * What git printed, or nothing if it failed.
 * @type {(...args: string[]) => string | undefined}
 */
function git(...args) {
  const { status, stdout } = spawnSync("git", args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The commit's id, fetched first if a shallow checkout lacks it.
 * @type {(ref: string) => string}
 */
function commitOf(ref) {
  const find = (/** @type {string} */ name) => git("rev-parse", "--verify", "--end-of-options", `${name}^{commit}`);
  const local = find(ref);
  if (local) return local;
  const depth = git("rev-parse", "--is-shallow-repository") === "true" ? ["--depth=1"] : [];
  const fetched = git("fetch", "--no-tags", ...depth, "--", "origin", ref) !== undefined && find("FETCH_HEAD");
  if (fetched) return fetched;
  throw new SetupError(
    `The base ${ref} is not in the checkout. Check the name, and give actions/checkout \`fetch-depth: 0\`.`,
  );
}

/**
 * The commit that the change starts from. Nothing for an event that brings no change, such as a manual run.
 * @type {(event: Record<string, any>, given: string) => string | undefined}
 */
export function baseCommit({ pull_request: pullRequest, merge_group: mergeGroup, before }, given) {
  if (given) return commitOf(given);
  if (!pullRequest) {
    const start = mergeGroup?.base_sha ?? before;
    return /[^0]/.test(start ?? "") ? commitOf(start) : undefined;
  }
  // The usual checkout is GitHub's trial merge. Its first parent can be newer than the event's `base.sha`.
  const headers = git("cat-file", "commit", "HEAD")?.split("\n\n")[0] ?? "";
  const [onto, merged] = Array.from(headers.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
  if (onto && merged === pullRequest.head.sha) return commitOf(onto);

  // Comparing a checkout of the base with itself would pass every change.
  if (git("merge-base", "--is-ancestor", pullRequest.head.sha, "HEAD") === undefined) {
    throw new SetupError(
      "The checkout does not hold the pull request's changes. Run on `pull_request`, after actions/checkout.",
    );
  }
  const fork = git("merge-base", commitOf(pullRequest.base.sha), "HEAD");
  if (fork) return fork;
  throw new SetupError(
    "The checkout is too shallow to find where the branch began. Give actions/checkout `fetch-depth: 0`.",
  );
}
