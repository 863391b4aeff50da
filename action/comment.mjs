import { createHash } from "node:crypto";
import { annotate, input } from "./runner.mjs";

const PAGE_SIZE = 100;
const TIMEOUT_MS = 30_000;

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
async function api(method, path, body) {
  const response = await fetch(process.env.GITHUB_API_URL + path, {
    method,
    headers: {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${input("token")}`,
      "content-type": "application/json",
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  throw Object.assign(new Error(`GitHub answered ${response.status}`), { status: response.status });
}

/**
 * Anyone can post a comment that begins with the marker, and could then edit our report, so the author counts too.
 * @type {(issue: string, marker: string) => Promise<{ id: number, body: string } | undefined>}
 */
async function findOwn(issue, marker) {
  // A workflow's or an app's token is no user, and may not ask.
  const me = await api("GET", "/user").catch(() => undefined);
  for (let page = 1; ; page++) {
    const comments = await api("GET", `${issue}/comments?per_page=${PAGE_SIZE}&page=${page}`);
    for (const comment of comments) {
      const isOwn = me ? comment.user?.login === me.login : comment.user?.type === "Bot";
      if (isOwn && comment.body?.startsWith(marker)) return comment;
    }
    if (comments.length < PAGE_SIZE) return undefined;
  }
}

/**
 * Keeps one comment for each policy folder. A report that isn't `isNews` only replaces an earlier one.
 * The checks decide the step's result, so a comment that can't be written doesn't fail it.
 * @type {(pullRequest: number, folder: string, report: string, isNews: boolean) => Promise<void>}
 */
export async function keepComment(pullRequest, folder, report, isNews) {
  const issues = `/repos/${process.env.GITHUB_REPOSITORY}/issues`;
  const marker = `<!-- memwarden ${createHash("sha256").update(folder).digest("hex").slice(0, 12)} -->`;
  const body = `${marker}\n${report}`;
  try {
    const own = await findOwn(`${issues}/${pullRequest}`, marker);
    if (own && own.body !== body) await api("PATCH", `${issues}/comments/${own.id}`, { body });
    else if (!own && isNews) await api("POST", `${issues}/${pullRequest}/comments`, { body });
  } catch (/** @type {any} */ error) {
    const instead = "The report is in the job summary.";
    if (error.status !== 403) annotate("warning", `The comment could not be written (${error.message}). ${instead}`);
    else
      annotate(
        "notice",
        `The token may not comment: a fork's never may, and others need \`pull-requests: write\`. ${instead}`,
      );
  }
}
