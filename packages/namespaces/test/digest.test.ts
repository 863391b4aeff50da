import { digest } from "@memwarden/namespaces";
import { expect, it } from "vitest";
import { sha256 } from "../dist/sha256.browser.js";

it.each(["", "ann", "王伟 😀", "\ud800", "x".repeat(1000)])("hashes %j the same in Node and in a browser", (value) => {
  expect(digest(value)).toBe(sha256(JSON.stringify(value)));
});
