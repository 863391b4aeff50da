import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { temporaryFolder, texts } from "../support/memory.ts";
import { noted, openGateway, sign } from "./support.ts";

describe("a tenant's limits", () => {
  it.each([
    ["declared", { "content-length": 1e9 }],
    ["streamed", { "transfer-encoding": "chunked" }],
  ])("refuse a large body that is %s before it has all been sent", async (_, headers) => {
    const { url, refusals } = await openGateway(undefined, { limits: { bodyBytes: 1000 } });
    const authorization = `Bearer ${await sign()}`;
    const sending = request(`${url}/v1/save`, { method: "POST", headers: { authorization, ...headers } });
    sending.on("error", () => {}).write("x".repeat(2000));
    expect((await once(sending, "response"))[0].statusCode).toBe(413);
    sending.destroy();
    expect(refusals()).toMatchObject([{ code: "body_too_large", tenant: "acme" }]);
  });

  it("bind that tenant alone, and the rate starts afresh each second", async () => {
    const limits = { tenants: { acme: { requestsPerSecond: 4, bodyBytes: 200 } } };
    const { ann, as } = await openGateway({ acme: "", other: "" }, { limits });
    const [bob, other] = [await as({ sub: "bob" }), await as({ tenant: "other" })];
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());

    const answers = await Promise.all([ann, bob].flatMap((who) => [1, 2, 3].map(() => who("/v1/tools"))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 429, 429]);
    expect(answers.find(({ status }) => status === 429).headers.get("retry-after")).toBe("1");
    expect((await other("/v1/save", noted("I like tea. ".repeat(50)))).status).toBe(200);
    vi.setSystemTime(Date.now() + 1001);
    expect((await ann("/v1/save", noted("I like tea. ".repeat(50)))).status).toBe(413);
    expect((await ann("/mcp", Array(4).fill({ jsonrpc: "2.0", id: 1, method: "ping" }))).status).toBe(429);
  });

  it("by default take a history with a large image, and deep arguments", async () => {
    const { ann } = await openGateway();
    const image = { type: "image_url", image_url: { url: `data:image/png;base64,${"A".repeat(12e6)}` } };
    const messages = [
      { role: "user", content: [{ type: "text", text: "I like this style." }, image] },
      { role: "assistant", content: "Noted." },
    ];
    expect((await ann("/v1/save/messages", { session: "s", messages, note: "Likes this style." })).status).toBe(200);
    const body = JSON.stringify(noted("I like tea.", { steps: [{ tool: "brew", args: "DEEP" }] }));
    expect((await ann("/v1/save", body.replace('"DEEP"', "[".repeat(5e4) + "]".repeat(5e4)))).status).toBe(200);
  });
});

describe("closing", () => {
  it("takes no new request, and finishes the saves under way, even one whose client has left", async () => {
    const path = join(temporaryFolder(), "memory.db");
    let [release, waiting] = [undefined, 0];
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const wrap = (store) => ({
      async write(...given) {
        waiting++;
        await held;
        return store.write(...given);
      },
    });
    const { ann, url, gateway } = await openGateway(undefined, { path, wrap });
    const saving = ann("/v1/save", noted("I like tea."));
    const leaving = request(`${url}/v1/save`, { method: "POST", headers: { authorization: `Bearer ${await sign()}` } });
    leaving.on("error", () => {}).end(JSON.stringify(noted("I am allergic to peanuts.")));
    await expect.poll(() => waiting, { timeout: 20_000 }).toBe(2);
    leaving.destroy();

    const closing = gateway.close();
    await expect(ann("/v1/list", {})).rejects.toThrow();
    release();
    expect((await saving).body.status).toBe("saved");
    await closing;
    const next = await openGateway(undefined, { path });
    expect(texts((await next.ann("/v1/list", {})).body).sort()).toEqual(["I am allergic to peanuts.", "I like tea."]);
  });
});
