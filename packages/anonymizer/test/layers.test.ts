import { createAnonymizer } from "@memwarden/anonymizer";
import { expect, it } from "vitest";

const TEXTS = ["the twin of kim@x.org", "b@x.org, kim@x.org"];
const LOCAL = ["the twin of [EMAIL_1]", "[EMAIL_2], [EMAIL_1]"];
const REFINED = ["the [KIN] of [EMAIL_1]", LOCAL[1]];
const working = { name: "model", mask: async (texts) => texts.map((text) => text.replace("twin", "[KIN]")) };
const FAULTS = {
  rejects: async (texts) => Promise.reject(new TypeError(`cannot mask ${texts[0]}`)),
  throws: (texts) => {
    throw texts[0];
  },
  "drops a text": async (texts) => texts.slice(1),
  "returns no strings": async (texts) => texts.map(() => null),
  "never answers": () => new Promise(() => {}),
};

it("gives layers only locally masked text, and vouches when all succeed", async () => {
  const seen = [];
  const recorder = { name: "recorder", mask: async (texts) => seen.push(texts) && texts };
  const result = await createAnonymizer({ layers: [recorder, working] }).maskForWrite(TEXTS);
  expect(result).toEqual({ vouched: true, texts: REFINED });
  expect(seen).toEqual([LOCAL]);
});

it("masks every kind for a write, whatever kinds it was created with", async () => {
  const result = await createAnonymizer({ kinds: ["card"], layers: [working] }).maskForWrite(TEXTS);
  expect(result).toEqual({ vouched: true, texts: REFINED });
});

it("vouches for nothing without a layer", async () => {
  expect(await createAnonymizer().maskForWrite(TEXTS)).toEqual({ vouched: false, reason: "no layer is configured" });
  expect(await createAnonymizer().maskForRead(TEXTS)).toEqual({ texts: LOCAL, failedLayers: [] });
});

it.each(Object.entries(FAULTS))("fails closed on writing and open on reading when a layer %s", async (_, mask) => {
  const anonymizer = createAnonymizer({ layers: [working, { name: "faulty", mask }] });
  const written = await anonymizer.maskForWrite(TEXTS, { signal: AbortSignal.timeout(50) });
  expect(written).toEqual({ vouched: false, reason: expect.stringContaining('"faulty"') });
  expect(written.reason).not.toContain("of [EMAIL");
  const read = await anonymizer.maskForRead(TEXTS, { signal: AbortSignal.timeout(50) });
  expect(read).toEqual({ texts: REFINED, failedLayers: ["faulty"] });
});
