import type { MetadataValue, Planner } from "@memwarden/core";
import { createPlaceholders, STRICT_KEYS } from "@memwarden/core/internal";
import type { Metadata } from "./metadata.js";
import { type Edit, editBody } from "./record-body.js";

export interface Masker {
  body(raw: string): string;
  metadata(metadata: Metadata): Metadata;
}

/** The service's own fields, whose names say nothing about their values. */
const SERVICE_FIELD =
  /^(?:|fact|context|preference|categories|situation|intent|action|thought|assessment\w*|justification|reflection|title|use_cases|hints|confidence)$/;
const OWN_KEYS: readonly string[] = [...STRICT_KEYS, "agent_id"];

/** For one record. The shared pool masks every kind, and a user's own memory those in `anonymizer.personal`. */
export function createMasker({ policy, anonymizer }: Planner, pool: "personal" | "shared"): Masker {
  const options = {
    kinds: pool === "shared" ? undefined : policy.anonymizer.personal,
    placeholders: createPlaceholders(),
  };

  const mask: Edit = (text, field = "") => {
    if (SERVICE_FIELD.test(field)) return anonymizer.mask(text, options);
    // A password is told only by the key that it stands under.
    const cue = `${field}: `;
    const masked = anonymizer.mask(cue + text, options);
    return masked.startsWith(cue) ? masked.slice(cue.length) : anonymizer.mask(text, options);
  };

  function maskValue(key: string, value: MetadataValue): MetadataValue {
    // Metadata can't hold brackets.
    const maskOne = (text: string): string => mask(text, key).replace(/[[\]]/g, "");
    if (OWN_KEYS.includes(key)) return value;
    if (value.stringValue) return { stringValue: maskOne(value.stringValue) };
    return value.stringListValue ? { stringListValue: value.stringListValue.map(maskOne) } : value;
  }

  return {
    body: (raw) => editBody(raw, mask),
    metadata: (all) => Object.fromEntries(Object.entries(all).map(([key, value]) => [key, maskValue(key, value)])),
  };
}
