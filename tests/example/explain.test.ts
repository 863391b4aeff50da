import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { memwarden } from "../support/cli.js";

const policy = fileURLToPath(new URL("../../policies/tenants/acme.yaml", import.meta.url));
const explain = (input, ...options) => memwarden(["explain", "-", "--policy", policy, ...options], { input });

const TURN = `user: Cancel my class. I prefer mornings.
steps:
  - { tool: cancel_booking, args: { email: kim@mail.example }, result: { success: false, error_code: TOO_LATE } }
reply: Too late, sorry.
note: The user prefers mornings. The user has 45 credits left.
`;

test("a turn is shown stage by stage, the same when saved with a BOM and CRLF", async () => {
  const [{ code, stdout }, windows] = await Promise.all([
    explain(TURN),
    explain(`\ufeff${TURN.replaceAll("\n", "\r\n")}`),
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /calls +cancel_booking \(failed\).*gate +saved for the user, and shared.*1 stale.*personal .*shared /s,
  );
  expect(stdout).toContain("cancel_booking failed with TOO_LATE");
  expect(stdout).not.toMatch(/kim@|45 credits/);
  expect(windows.stdout).toBe(stdout);
});

test("any turn of a conversation can be chosen", async () => {
  const messages = ["Hi", "Hello", "Thanks", "Bye"].map((content, at) => ({
    role: at % 2 ? "assistant" : "user",
    content,
  }));
  const { stdout } = await explain(JSON.stringify({ messages }), "--turn", "1", "--format", "json");
  expect(JSON.parse(stdout)).toMatchObject({ turn: 1, turns: 2, decision: { save: "none" }, writes: [] });
  expect(await explain(JSON.stringify(messages), "--turn", "3")).toMatchObject({ code: 2 });
});

test("a mistyped field is located, and not passed over", async () => {
  const { code, stderr } = await explain("user: Hi\nnotes: The user is tall.\n");
  expect(code).toBe(1);
  expect(stderr).toMatch(/stdin:2:1.*did you mean `note`/s);
});
