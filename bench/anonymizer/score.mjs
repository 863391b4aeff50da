import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** The labelled sets in a folder. A row is held out, and was never tuned to, if the hash of its id is odd. */
export function readSets(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".jsonl"));
  return files.sort().map((file) => {
    const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
    const rows = lines.map((line) => JSON.parse(line));
    for (const row of rows) row.heldOut = createHash("sha256").update(row.id).digest()[0] % 2 === 1;
    return { name: basename(file, ".jsonl"), rows };
  });
}

const within = (spans, at) => spans.some(({ start, end }) => start <= at && at < end);

/**
 * Recall: the share of labelled values with every letter and digit hidden; those of type OTHER don't count.
 * Over-redaction: the share of letters and digits outside every label that were hidden.
 */
export function score(rows, findingsOf) {
  const count = { values: 0, leaked: 0, plain: 0, lost: 0 };
  for (const row of rows) {
    const found = findingsOf.get(row);
    const characters = [...row.text.matchAll(/[\p{L}\p{N}]/gu)].map(({ index }) => index);
    const showing = characters.filter((at) => !within(found, at));
    const values = row.spans.filter(({ type }) => type !== "OTHER");
    const plain = characters.filter((at) => !within(row.spans, at));
    count.values += values.length;
    count.leaked += values.filter((value) => showing.some((at) => within([value], at))).length;
    count.plain += plain.length;
    count.lost += plain.filter((at) => within(found, at)).length;
  }
  return { recall: 100 * (1 - count.leaked / count.values), overRedaction: (100 * count.lost) / count.plain };
}
