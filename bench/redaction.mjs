// Redacting the arguments of recorded tool calls: what is left of the labelled personal strings, and what it costs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DeepRedact } from "@hackylabs/deep-redact";
import fastRedact from "fast-redact";
import { createRedactor } from "../packages/redaction/dist/index.js";
import { printTable, race } from "./measure.mjs";

const { data, misses } = parseArgs({ options: { data: { type: "string" }, misses: { type: "boolean" } } }).values;
if (!data) {
  console.log("Redaction is skipped: it needs --data DIR, with transcripts/airline.openai.jsonl.");
  process.exit(0);
}

const USEFUL_KEYS = /^(?:cabin|date|amount|origin|destination|flight_number|flight_type|insurance|\w+_baggages)$/;

/** Each conversation's labelled strings, and its turns as the user's text, the calls' arguments and their results. */
function readConversations(file) {
  const lines = readFileSync(join(data, "transcripts", file), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const { messages, pii, pii_others: others = {} } = JSON.parse(line);
    const turns = [];
    for (const { role, content, tool_calls: calls } of messages) {
      if (role === "user") turns.push({ user: content, calls: [], results: [] });
      if (role === "tool") turns.at(-1).results.push(content);
      for (const call of calls ?? []) turns.at(-1).calls.push(JSON.parse(call.function.arguments));
    }
    return { personal: [...pii, ...Object.keys(others)], turns: turns.filter(({ calls }) => calls.length > 0) };
  });
}

/** Every key and value of a JSON value, as [key, text] pairs. */
function leaves(value, key = "") {
  if (typeof value !== "object" || value === null) return [[key, String(value)]];
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item, key));
  return Object.entries(value).flatMap(([name, item]) => [["", name], ...leaves(item, name)]);
}

function present(personal, args) {
  const text = leaves(args)
    .map(([, leaf]) => leaf)
    .join("\n");
  const escaped = (value) => value.replace(/[^\p{L}\p{N}]/gu, (char) => `[\\u{${char.codePointAt(0).toString(16)}}]`);
  return personal.filter((value) => new RegExp(`(?<![A-Za-z0-9])${escaped(value)}(?![A-Za-z0-9])`, "u").test(text));
}

function useful(args) {
  return leaves(args).filter(([key, text]) => USEFUL_KEYS.test(key) && !/^\[.*\]$/.test(text)).length;
}

function score(method, conversations, redactTurn) {
  const total = { personal: 0, left: 0, useful: 0, kept: 0 };
  for (const { personal, turns } of conversations) {
    for (const turn of turns) {
      redactTurn(turn).forEach((safe, index) => {
        const left = present(personal, safe);
        if (misses && left.length > 0) console.log(method, left, JSON.stringify(safe));
        total.personal += present(personal, turn.calls[index]).length;
        total.left += left.length;
        total.useful += useful(turn.calls[index]);
        total.kept += useful(safe);
      });
    }
  }
  return {
    method,
    "personal strings left": `${total.left} of ${total.personal}`,
    "useful values kept": `${total.kept} of ${total.useful}`,
  };
}

function inScope(redactor, { user, calls, results }) {
  const scope = redactor.begin();
  scope.observeText(user);
  for (const value of [...calls, ...results]) scope.observe(value);
  return calls.map((args) => scope.redact(args));
}

// The peers are told exactly which keys are personal in this data. Memwarden runs on its defaults.
const KEYS = ["user_id", "reservation_id", "payment_id", "first_name", "last_name", "dob"];
const PATHS = ["user_id", "reservation_id", "payment_id", "payment_methods[*].payment_id"].concat(
  KEYS.slice(3).map((key) => `passengers[*].${key}`),
);
const deep = new DeepRedact({ blacklistedKeys: KEYS, serialise: false });
const fast = fastRedact({ paths: PATHS });
// Keys at any depth, which is the job that the other two do, have to be spelt out as wildcards.
const fastAnyDepth = fastRedact({ paths: KEYS.flatMap((key) => [key, `*.${key}`, `*.*.${key}`]) });
// fast-redact changes the arguments, serialises them and changes them back, so its like is our copy serialised.
const keysOnly = createRedactor({ scanValues: false });
const scanning = createRedactor();
const uncut = createRedactor({ redaction: { max_value_length: 100_000 } });

const airline = readConversations("airline.openai.jsonl");
const each = (redact) => (turn) => turn.calls.map((args) => redact(args));
for (const [title, conversations] of [
  ["Airline", airline],
  ["Chinese", readConversations("glaive-zh.openai.jsonl")],
]) {
  printTable(`${title} transcripts: what is left in the arguments`, [
    ...(conversations === airline
      ? [
          score(
            "deep-redact",
            conversations,
            each((args) => deep.redact(args)),
          ),
        ]
      : []),
    score("keys only", conversations, each(keysOnly.redact)),
    score("redact(args)", conversations, each(scanning.redact)),
    score("a scope that observed the turn", conversations, (turn) => inScope(scanning, turn)),
    score("redact(args), values uncut", conversations, each(uncut.redact)),
    score("a scope, values uncut", conversations, (turn) => inScope(uncut, turn)),
  ]);
}

const turns = airline.flatMap((conversation) => conversation.turns);
const calls = turns.flatMap((turn) => turn.calls);
const time = await race({
  "deep-redact, to an object": () => calls.map((args) => deep.redact(args)),
  "keys only, to an object": () => calls.map((args) => keysOnly.redact(args)),
  "fast-redact, exact paths, to JSON": () => calls.map((args) => fast(args)),
  "fast-redact, wildcards, to JSON": () => calls.map((args) => fastAnyDepth(args)),
  "JSON.stringify alone, the least that JSON can cost": () => calls.map((args) => JSON.stringify(args)),
  "keys only, to JSON": () => calls.map((args) => JSON.stringify(keysOnly.redact(args))),
  "values scanned": () => calls.map((args) => scanning.redact(args)),
  "whole turn observed, values scanned": () => turns.map((turn) => inScope(scanning, turn)),
});
const [deepTime, , fastTime, wildcardTime] = Object.values(time);
printTable(
  `Redacting ${calls.length} airline calls`,
  Object.entries(time).map(([method, total]) => ({
    method,
    "µs a call": total / calls.length,
    "x deep-redact": deepTime / total,
    "x fast-redact, exact paths": fastTime / total,
    "x fast-redact, wildcards": wildcardTime / total,
  })),
);
