import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startLocalServer } from "@memwarden/agentcore-local";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../support/memory.js";

const BIN = fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url));

async function setUp() {
  const server = await startLocalServer({ path: ":memory:", quotas: true, provisioningMs: 50 });
  onTestFinished(() => server.close());
  const policies = join(temporaryFolder(), "acme.yaml");
  writeFileSync(policies, "version: 1\ntenant: acme\n");
  const place = ["--policies", policies, "--region", "us-east-1", "--endpoint", server.url];
  const memwarden = (line) =>
    new Promise((resolve) => {
      execFile(process.execPath, [BIN, ...line.split(" "), ...place], (error, out, err) =>
        resolve({ code: error?.code ?? 0, out, err }),
      );
    });
  return { memwarden, service: server.service };
}

test("plan, apply and doctor take a policy to a working Memory over HTTP", async () => {
  const { memwarden, service } = await setUp();
  expect(await memwarden("plan --environment test")).toMatchObject({
    code: 1,
    out: expect.stringContaining("+ create the Memory"),
  });
  const applied = await memwarden("apply --environment test --format json");
  expect(applied.code).toBe(0);
  expect(JSON.parse(applied.out).memories).toMatchObject([{ name: "memwarden_test", changes: [] }]);
  expect(await memwarden("doctor --environment test")).toMatchObject({
    code: 0,
    out: expect.stringContaining("0 of 9 checks failed"),
  });
  service.set({ deny: ["GetMemory"] });
  const { code, err } = await memwarden("plan --environment test");
  expect([code, err.trim()]).toEqual([
    1,
    expect.stringMatching(/^GetMemory was denied\. Grant bedrock-agentcore:GetMemory.*$/),
  ]);
});

test("iam prints one document as JSON, and sends no request", async () => {
  const { memwarden, service } = await setUp();
  const requests = [];
  service.on("request", (request) => requests.push(request));
  expect(JSON.parse((await memwarden("iam runtime --environment test --session-tags")).out).Version).toBe("2012-10-17");
  expect(requests).toEqual([]);
});

test.each([
  ["apply", "--environment"],
  ["apply --environment test --allow everything", "such as indexed-keys"],
])("`%s` is misuse", async (line, advice) => {
  expect(await (await setUp()).memwarden(line)).toMatchObject({ code: 2, err: expect.stringContaining(advice) });
});
