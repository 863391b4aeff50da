import type { Words } from "../words/index.js";

export interface SuggestedEdit {
  name: keyof Words["compare"]["suggestions"];
  find: string;
  replace: string;
}

/** Edits to the example policies, for a visitor who has never written one. */
export const SUGGESTED_EDITS: SuggestedEdit[] = [
  { name: "global", find: "labels: { memory_scope: team }", replace: "labels: { memory_scope: global }" },
  { name: "keep", find: "keep_keys: [user_timezone]", replace: "keep_keys: [user_timezone, time]" },
  { name: "keep", find: "keep_keys: [seat_class, ticket_type]", replace: "keep_keys: [seat_class, ticket_type, to]" },
  { name: "stale", find: "volatile: drop", replace: "volatile: keep" },
  { name: "names", find: "personal: [secret, card,", replace: "personal: [name, secret, card," },
];
