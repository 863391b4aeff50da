import { findLatinAddresses } from "../addresses/latin.js";
import { findHandles } from "../names/handles.js";
import type { Kind } from "../options/settings.js";
import { findAccounts } from "./accounts.js";
import { findBirthDates } from "./birth-date.js";
import type { Finder } from "./finder.js";
import { findGovIds } from "./gov-id.js";
import { findEmails, findIps, findUrls } from "./internet.js";
import { findPasswords } from "./passwords.js";
import { findCards, findIbans, findLongIds } from "./payment.js";
import { findPhones } from "./phone.js";
import { findPlates } from "./plate.js";
import { findTokens } from "./tokens.js";

/** The finders that need no lexicon, the more specific kinds first. */
export const PLAIN_FINDERS: ReadonlyMap<Kind, readonly Finder[]> = new Map<Kind, Finder[]>([
  ["secret", [findTokens, findPasswords]],
  ["gov_id", [findGovIds]],
  ["iban", [findIbans]],
  ["card", [findCards]],
  ["email", [findEmails]],
  ["ip", [findIps]],
  ["url", [findUrls]],
  ["birth_date", [findBirthDates]],
  ["plate", [findPlates]],
  ["phone", [findPhones]],
  ["long_id", [findLongIds, findAccounts]],
  ["address", [findLatinAddresses]],
  ["name", [findHandles]],
]);
