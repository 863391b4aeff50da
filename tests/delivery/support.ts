import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { openMemory, turn } from "../support/memory.js";

export const WRITES = ["IngestData", "CreateEvent"];
export const BOOKING = "tools: { side_effects: [book] }\n";

export function noted(id = "1") {
  return turn({ id, user: `I always sit by the window (${id}).`, note: "The user always sits by the window." });
}

export function booking(id = "1") {
  return turn({ id, user: `Book it (${id}).`, steps: [{ tool: "book", args: {}, ok: true }] });
}

/** As `openMemory`, with `stored`: the first message of each write that the service really took in. */
export async function openCounted(yaml = "", { store, ...options } = {}) {
  const stored = [];
  const extract = async ({ kind, messages }) => {
    if (kind === "semantic") stored.push(messages[0].text);
    return [];
  };
  const opened = await openMemory({ acme: BOOKING + yaml }, { ...options, store: { extract, ...store } });
  const writes = () => opened.requests.filter(({ operation }) => WRITES.includes(operation));
  return {
    ...opened,
    stored,
    writes,
    service: opened.store.service,
    trail: () => writes().map(({ operation, status }) => `${operation} ${status}`),
    deliveries: () => opened.audit.filter(({ operation }) => operation === "delivery"),
  };
}

export function eventually(check) {
  return vi.waitFor(check, { timeout: 30_000, interval: 10 });
}

export function drained(outbox) {
  return eventually(async () => {
    if ((await outbox.status()).waiting > 0) throw new Error("The outbox is not empty.");
  });
}

export function bytesIn(folder) {
  return Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name)))).toString("utf8");
}
