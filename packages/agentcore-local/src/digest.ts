import { hash } from "node:crypto";

/** 128 bits that stand for these values, as hex. */
export function digest(...values: unknown[]): string {
  return hash("sha256", JSON.stringify(values)).slice(0, 32);
}
