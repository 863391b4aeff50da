const SHORTEST_RECORD_EXPIRY_DAYS = 31;

/** AgentCore expires nothing sooner than 31 days. `sweep` enforces a shorter retention. */
export function recordExpiry(retentionDays: number | undefined): { recordExpiryDurationDays: number } | undefined {
  if (retentionDays === undefined) return undefined;
  return { recordExpiryDurationDays: Math.max(retentionDays, SHORTEST_RECORD_EXPIRY_DAYS) };
}
