// How long `memwarden validate` and `memwarden diff` take, as whole processes.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { printTable } from "./measure.mjs";

const BIN = fileURLToPath(new URL("../packages/cli/dist/bin.js", import.meta.url));
const EXAMPLES = fileURLToPath(new URL("../policies/tenants", import.meta.url));
const VERBS = ["create", "cancel", "update", "refund", "move", "redeem", "close", "send"];
const folder = mkdtempSync(join(tmpdir(), "memwarden-bench-"));

// With `gates` locked, loading compares every tenant's turns with the base's, which must then save the most.
const baseline = (rules, locksGates) => `version: 1
locked: [anonymizer, read${locksGates ? ", gates" : ""}]
tools: { handoff: [transfer_to_human]${locksGates ? ', side_effects: ["*"]' : ""} }
gates: { rules: { ${rules} } }
labels:
  rules:
    kyc: { when: { tool: ["kyc_*"] }, set: { data_classification: restricted } }
agents:
  support-agent: { team: cx, labels: { memory_scope: team } }
  sales-agent: {}
  compliance-agent: { allowed_classifications: [public, internal, restricted], reads_every_scope: true }
`;

function tenant(index, extraTool) {
  const tools = [...VERBS.slice(0, 2 + (index % 7)).map((verb) => `${verb}_thing${index}`), ...(extraTool ?? [])];
  const rules = [
    index % 2 === 0 && `improvised: { when: { skill_loaded: false, min_tools: ${2 + (index % 3)} }, save: shared }`,
    index % 3 === 0 && `private: { when: { tool: ["vault${index}_*"] }, save: never }`,
  ];
  return `version: 1
tenant: tenant-${index}
extends: ../baseline.yaml
tools: { side_effects: [${tools.join(", ")}], ignore: [think] }
gates: { rules: { ${rules.filter(Boolean).join(", ")} } }
redaction: { keep_keys: [cabin, option${index}], mask_keys: [member${index}] }
${index % 5 === 0 ? `anonymizer: { patterns: { member: 'M${index}-\\d{8}' } }` : ""}
`;
}

function writeFleet(name, tenants, { rules = "", locksGates = false, changes = () => undefined } = {}) {
  const root = join(folder, `${name}-${tenants}`);
  mkdirSync(join(root, "tenants"), { recursive: true });
  writeFileSync(join(root, "baseline.yaml"), baseline(rules, locksGates));
  for (let index = 0; index < tenants; index++) {
    writeFileSync(join(root, "tenants", `${index}.yaml`), tenant(index, changes(index)));
  }
  return root;
}

/** The best of several runs of each command, in milliseconds of wall and of CPU time. Commands take turns. */
function time(commands, rounds) {
  const cpuReport = join(folder, "cpu.cjs");
  writeFileSync(cpuReport, 'process.on("exit", () => require("fs").writeSync(3, JSON.stringify(process.cpuUsage())));');
  const best = commands.map(([name]) => ({ command: name, "wall ms": Infinity, "CPU ms": Infinity }));
  for (let round = 0; round < rounds; round++) {
    for (const [at, [name, args, exitCode = 0]] of commands.entries()) {
      const start = performance.now();
      const run = spawnSync(process.execPath, ["-r", cpuReport, ...args], {
        stdio: ["ignore", "ignore", "inherit", "pipe"],
      });
      if (run.status !== exitCode) throw new Error(`${name} exited with ${run.status}`);
      const { user, system } = JSON.parse(run.output[3]);
      best[at]["wall ms"] = Math.min(best[at]["wall ms"], performance.now() - start);
      best[at]["CPU ms"] = Math.min(best[at]["CPU ms"], (user + system) / 1000);
    }
  }
  return best;
}

try {
  const startUp = time(
    [
      ["node -e 0", ["-e", "0"]],
      ["validate acme.yaml", [BIN, "validate", join(EXAMPLES, "acme.yaml")]],
      ["validate yunshan.yaml (has a pattern)", [BIN, "validate", join(EXAMPLES, "yunshan.yaml")]],
    ],
    9,
  );
  const ratios = (row) => ({
    "x wall": row["wall ms"] / startUp[0]["wall ms"],
    "x CPU": row["CPU ms"] / startUp[0]["CPU ms"],
  });
  printTable(
    "One policy",
    startUp.map((row) => ({ ...row, ...ratios(row) })),
  );

  for (const tenants of process.argv.includes("--large") ? [300, 3000] : [300]) {
    const base = writeFleet("base", tenants);
    const one = writeFleet("one", tenants, { changes: (index) => (index === 7 ? ["pay"] : []) });
    const all = writeFleet("all", tenants, { changes: (index) => [`pay${index}`] });
    const wide = writeFleet("wide", tenants, { rules: "noted: { save: shared }" });
    const locked = writeFleet("locked", tenants, { locksGates: true });
    const lockedWide = writeFleet("locked-wide", tenants, { locksGates: true, rules: "noted: { save: shared }" });
    const commands = [
      ["validate", [BIN, "validate", base]],
      ["diff, one tenant changed", [BIN, "diff", base, one], 1],
      ["diff, the baseline changed", [BIN, "diff", base, wide], 1],
      ["diff, every tenant changed in its own way", [BIN, "diff", base, all], 1],
      ["validate, gates locked", [BIN, "validate", locked]],
      ["diff, gates locked and the baseline changed", [BIN, "diff", locked, lockedWide], 1],
    ];
    printTable(`${tenants} tenants`, time(commands, 2));
  }
} finally {
  rmSync(folder, { recursive: true });
}
