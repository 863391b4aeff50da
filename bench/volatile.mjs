// How many volatile statements `isVolatile` catches, how many durable ones it loses, and what it costs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { isVolatile } from "../packages/gates/dist/index.js";
import { printTable, race } from "./measure.mjs";

const { data } = parseArgs({ options: { data: { type: "string" } } }).values;

function share(statements, label) {
  const labelled = statements.filter((statement) => statement.label === label);
  const count = labelled.filter(({ text }) => isVolatile(text)).length;
  return `${count} of ${labelled.length} (${((100 * count) / labelled.length).toFixed(1)}%)`;
}

if (data) {
  const lines = readFileSync(join(data, "facts", "statements.jsonl"), "utf8")
    .trim()
    .split("\n");
  const rows = [];
  for (const [language, statements] of Object.entries(groupByLanguage(lines.map((line) => JSON.parse(line))))) {
    const { time } = await race({ time: () => statements.map(({ text }) => isVolatile(text)) });
    rows.push({
      language,
      "volatile caught": share(statements, "volatile"),
      "durable dropped": share(statements, "durable"),
      "µs a statement": time / statements.length,
    });
  }
  printTable("Volatile statements", rows);
} else {
  console.log("The accuracy of isVolatile is skipped: it needs --data DIR, with facts/statements.jsonl.");
}

function groupByLanguage(statements) {
  const languages = new Set(statements.map(({ lang }) => lang));
  return Object.fromEntries([...languages].map((name) => [name, statements.filter(({ lang }) => lang === name)]));
}

const growth = [];
for (const unit of ["The user likes tea. ", "the order has 1 ", "1,", "用户的订单一二"]) {
  const [small, large] = [10_000, 100_000].map((size) => unit.repeat(size / unit.length));
  const time = await race({ small: () => isVolatile(small), large: () => isVolatile(large) }, { rounds: 2 });
  growth.push({
    "repeated text": `\`${unit}\``,
    "100,000 characters, ms": time.large / 1000,
    "x a tenth of it": time.large / time.small,
  });
}
printTable("Long texts", growth);
