// `memwarden replay` beside only reading and parsing the same file: as a library, as a command, and at full size.
// Usage: node bench/replay.mjs [--data DIR] [--megabytes 100]
import { spawnSync } from "node:child_process";
import { closeSync, createReadStream, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { replay } from "../packages/conformance/dist/replay/index.js";
import { loadPolicies } from "../packages/policy-schema/dist/index.js";
import { printTable, race } from "./measure.mjs";

const { values: options } = parseArgs({
  options: { data: { type: "string" }, megabytes: { type: "string", default: "100" } },
});
const BIN = fileURLToPath(new URL("../packages/cli/dist/bin.js", import.meta.url));
const POLICY = `version: 1
tenant: bench
tools:
  side_effects: ["book_*", "cancel_*", "send_*", "update_*", "create_*"]
  handoff: ["transfer_to_human*"]
  ignore: [think, calculate]
`;
const READ_AND_PARSE = `const lines = require("readline").createInterface({ input: require("fs").createReadStream(process.argv[1]) });
lines.on("line", (line) => JSON.parse(line));`;
const PRINT_USAGE = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

/** Eight turns, of which one changes something. */
function madeUpConversation(number) {
  const messages = Array.from({ length: 8 }, (_, turn) => {
    const name = turn === 6 ? "update_delivery" : "find_orders";
    const args = { order_id: `W${number}${turn}77`, window: "morning" };
    const orders = Array.from({ length: 6 }, (_, at) => ({
      sku: `lamp-${number + at}`,
      price: 20 + at,
      state: "packed",
    }));
    return [
      { role: "user", content: `Could you look at order W${number}${turn}77 for me? I may need it a day earlier.` },
      { role: "assistant", tool_calls: [{ id: "c", function: { name, arguments: JSON.stringify(args) } }] },
      { role: "tool", tool_call_id: "c", content: JSON.stringify({ email: `buyer${number}@example.com`, orders }) },
      { role: "assistant", content: "It is packed and leaves the warehouse tomorrow. Is there anything else?" },
    ];
  });
  return JSON.stringify({ id: `made-up-${number}`, user_id: `buyer-${number}`, messages: messages.flat() });
}

function writeRepeated(path, lines, megabytes, asList) {
  const block = Buffer.from(lines.join(asList ? ",\n" : "\n"));
  const file = openSync(path, "w");
  for (let size = 0; size < megabytes * 1e6; size += block.length) {
    writeFileSync(file, asList ? (size === 0 ? "[\n" : ",\n") : size === 0 ? "" : "\n");
    writeFileSync(file, block);
  }
  writeFileSync(file, asList ? "\n]\n" : "\n");
  closeSync(file);
  return path;
}

function usageOf(...args) {
  const { status, stderr } = spawnSync(process.execPath, ["--import", PRINT_USAGE, ...args], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

const sets = { "made-up orders": Array.from({ length: 300 }, (_, number) => madeUpConversation(number)) };
if (options.data) {
  for (const name of ["airline", "glaive-zh"]) {
    sets[name] = readFileSync(join(options.data, "transcripts", `${name}.openai.jsonl`), "utf8")
      .trim()
      .split("\n");
  }
} else console.log("No --data: the recorded conversations are skipped.");

const folder = mkdtempSync(join(tmpdir(), "memwarden-replay-"));
try {
  const policyPath = join(folder, "bench.yaml");
  writeFileSync(policyPath, POLICY);
  const policy = (await loadPolicies(policyPath)).get("bench");
  const admitsNothing = { ...policy, gates: { ...policy.gates, rules: {} } };
  const path = join(folder, "conversations");

  const library = [];
  for (const [name, lines] of Object.entries(sets)) {
    writeRepeated(path, lines, 2, false);
    const sources = [{ name, open: () => createReadStream(path) }];
    const { turns } = await replay({ policy, sources });
    const time = await race({
      async parse() {
        for await (const line of createInterface({ input: createReadStream(path) })) JSON.parse(line);
      },
      replay: () => replay({ policy, sources }),
      gate: () => replay({ policy: admitsNothing, sources }),
    });
    library.push({
      conversations: name,
      "% of turns admitted": (100 * (turns.total - turns.none)) / turns.total,
      "read and parse, ms": time.parse / 1000,
      "replay, ms": time.replay / 1000,
      ratio: time.replay / time.parse,
      "ratio with nothing admitted": time.gate / time.parse,
    });
  }
  printTable("Replay as a library, 2 MB", library);

  const command = [];
  const lines = sets.airline ?? sets["made-up orders"];
  for (const megabytes of [Number(options.megabytes) / 10, Number(options.megabytes)]) {
    const parse = usageOf("-e", READ_AND_PARSE, writeRepeated(path, lines, megabytes, false));
    for (const asList of [false, true]) {
      const used = usageOf(BIN, "replay", "--policy", policyPath, writeRepeated(path, lines, megabytes, asList));
      command.push({
        file: `${megabytes} MB, ${asList ? "a JSON list" : "JSON Lines"}`,
        "CPU, s": used.seconds,
        "ratio to reading and parsing JSON Lines": used.seconds / parse.seconds,
        "peak memory, MB": used.megabytes,
      });
    }
  }
  printTable("`memwarden replay`", command);
} finally {
  rmSync(folder, { recursive: true });
}
