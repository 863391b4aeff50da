import { expect, test } from "vitest";
import { memwarden } from "../support/cli.js";

const INTRODUCTION = `# The command line

<!-- Generated from the commands' own help: pnpm test tests/repository --update -->

\`npm install --save-dev @memwarden/cli\` provides \`memwarden\`. With \`--format json\`, a command prints its result or its
error as JSON.

| Exit code | Meaning |
|--:|---|
| 0 | All is well |
| 1 | There are findings, or the work failed |
| 2 | The command was misused |
`;

test("the reference holds each command's current help", async () => {
  const { stdout } = await memwarden(["--help"]);
  const names = [...stdout.matchAll(/^ {2}([a-z]+) {2,}/gm)].map(([, name]) => name);
  const sections = [];
  for (const name of names)
    sections.push(`## ${name}\n\n\`\`\`text\n${(await memwarden([name, "--help"])).stdout}\`\`\`\n`);
  expect(names).toContain("validate");
  await expect([INTRODUCTION, ...sections].join("\n")).toMatchFileSnapshot("../../docs/cli.md");
});

test.each([[[]], [["nonsense"]], [["validate", "--nonsense"]], [["validate", "--format", "nonsense"]], [["diff"]]])(
  "`memwarden %j` is a misuse",
  async (args) => {
    const { code, stderr } = await memwarden(args);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^(Usage|error):/);
  },
);
