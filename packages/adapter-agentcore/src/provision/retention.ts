export function recordExpiry(retentionDays: number | undefined): { recordExpiryDurationDays: number } | undefined {
  return retentionDays === undefined ? undefined : { recordExpiryDurationDays: retentionDays };
}
