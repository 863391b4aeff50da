import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { memwarden } from "../support/cli.js";
import { append, exchange, open, press, replayFile, showView, textOf, toolCall } from "./browser.js";
import { folderWith, SHOP } from "./folders.js";

const POLICY = `${SHOP}tools: { side_effects: [pay] }\n`;
const files = { "shop.yaml": POLICY };
const CHAT = `${JSON.stringify({
  id: "chat",
  messages: [
    ...exchange("Look me up", toolCall("lookup", {}, { last_name: "Zyxwell" })),
    ...exchange("Pay it", toolCall("pay", { memo: "for Zyxwell" }, { success: true })),
  ],
})}\n`;

test("the charts are those of `replay --html`, and a bar leads to a turn with its history", async () => {
  const cwd = folderWith({ ...files, "chat.jsonl": CHAT });
  await memwarden(["replay", "--policy", "shop.yaml", "--html", "out.html", "chat.jsonl"], { cwd });
  const html = readFileSync(`${cwd}/out.html`, "utf8");
  const page = await open({ files });
  await replayFile(page, "chat.jsonl", CHAT);
  await textOf(page, ".question").toBe("2 turns in 1 conversation");
  const bars = await page.evaluate(
    (html) =>
      [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(".replay-bar")].map(
        (bar) => bar.outerHTML,
      ),
    html,
  );
  expect(bars.length).toBeGreaterThan(3);
  expect(await page.locator(".replay-bar").evaluateAll((all) => all.map((bar) => bar.outerHTML))).toEqual(bars);

  await page.locator("summary", { hasText: "side-effect" }).first().click();
  await page.getByRole("button", { name: /turn 2.*Pay it/ }).click();
  await textOf(page, "#panel").toContain("After 1 earlier turn");
  await textOf(page, ".write.tone-personal").toContain("memo: for [NAME_1]");
  await showView(page, "Replay");
  await page
    .getByRole("button", { name: /turn 2.*Pay it/ })
    .first()
    .waitFor();
});

test("a small replay follows each edit", async () => {
  const page = await open({ files });
  await replayFile(page, "chat.jsonl.gz", gzipSync(CHAT));
  await textOf(page, ".replay-totals .replay-shared strong").toBe("1");
  await append(page, "shared: { enabled: false }\n");
  await textOf(page, ".replay-totals .replay-shared strong").toBe("0");
});

test("a file dropped on the editor is replayed, and never enters the policy", async () => {
  const page = await open({ files });
  await page.locator(".verdict").waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "chat.jsonl"));
    return data;
  }, CHAT);
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await textOf(page, ".question").toBe("2 turns in 1 conversation");
  await textOf(page, ".cm-content").not.toContain("Zyxwell");
});

test.each([
  ["mixed.jsonl", `${CHAT}{ broken\n${CHAT}`, /mixed.jsonl:2: /],
  ["empty.jsonl", "", /holds no conversation/],
  ["plain.gz", CHAT, /plain.gz: .*not valid gzip/],
])("what is wrong with %s is named", async (name, content, problem) => {
  const page = await open({ files });
  await replayFile(page, name, content);
  await textOf(page, ".replay-problems[open]").toMatch(problem);
});

test("the page goes on working while 50 MB are replayed", async () => {
  const conversations = Math.ceil(50e6 / CHAT.length);
  const page = await open({ files });
  await replayFile(page, "big.jsonl", CHAT.repeat(conversations));
  await expect.poll(() => page.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);

  await append(page, "gatse: {}\n");
  await textOf(page, ".cm-lintRange-error").toBe("gatse");
  expect(await page.locator("progress").count()).toBe(1);
  await page.getByText(`in ${conversations.toLocaleString("en")} conversations`).waitFor({ timeout: 150_000 });

  await press(page, "Undo my edits");
  await append(page, "shared: { enabled: false }\n");
  await press(page, "Replay again");
  await press(page, "Stop");
  await textOf(page, "#panel").toContain("Drop transcript files here");
  await expect.poll(() => page.workers().length).toBe(2);
});
