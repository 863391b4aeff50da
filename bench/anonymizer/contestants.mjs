// No peer is given a key or an address, so none calls a network.
import { Redactor } from "@redactpii/node";
import redactPii from "redact-pii/lib/SyncCompositeRedactor.js";
import { createAnonymizer } from "../../packages/anonymizer/dist/index.js";

export const classic = new redactPii.SyncCompositeRedactor();
export const small = new Redactor();

/** The kinds that @redactpii/node looks for, by our names. It finds a name only after a greeting. */
const FIVE_KINDS = ["card", "email", "name", "phone", "gov_id"];
const every = createAnonymizer();
const five = createAnonymizer({ kinds: FIVE_KINDS });
const four = createAnonymizer({ kinds: FIVE_KINDS.filter((kind) => kind !== "name") });

export const CONTESTANTS = {
  "redact-pii": (text) => classic.redact(text),
  "@redactpii/node": (text) => small.redact(text),
  "detect, every kind": (text) => every.detect(text),
  "mask, every kind": (text) => every.mask(text),
  "detect, five kinds": (text) => five.detect(text),
  "mask, five kinds": (text) => five.mask(text),
  "detect, those but names": (text) => four.detect(text),
  "mask, those but names": (text) => four.mask(text),
};

export const peerOf = (name) => (name.endsWith("every kind") ? "redact-pii" : "@redactpii/node");
