import { recordText } from "@memwarden/core";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["fact", "  The user is tall.\n", "The user is tall."],
  ["fact", "[sic] The user is tall.", "[sic] The user is tall."],
  ["fact", '[{"fact":"Is tall."},{"fact":"Is shy."}]', "Is tall. Is shy."],
  ["preference", '{"context":"Had 45 credits","preference":"Mornings","categories":["time"]}', "Mornings"],
  ["episode", '{"intent":"Cancel","assessment":"Yes","turns":[{"intent":"bulk"}]}', "intent: Cancel\nassessment: Yes"],
  ["episode", "<summary><turns><intent>bulk</intent></turns><intent>A &amp; B</intent></summary>", "intent: A & B"],
  [
    "reflection",
    '{"title":"T","hints":["One.","Two."],"confidence":"0.8"}',
    "title: T\nhints: One. Two.\nconfidence: 0.8",
  ],
  ["reflection", "<reflection><title>T</title><hints>H</hints></reflection>", "title: T\nhints: H"],
  ["summary", '<topic name="Food">Vegetarian</topic>', '<topic name="Food">Vegetarian</topic>'],
])("a %s stored as %j is read", (type, raw, expected) => {
  expect(recordText(raw, type)).toBe(expected);
});

test("no stored text makes the reader throw, or read as nothing", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "{",
      "}",
      "[",
      "]",
      '"hints":',
      '"fact":',
      "null",
      ",",
      "<turns>",
      "</turns>",
      "<hints>",
      "</hints>",
      "&amp;",
    ),
    fc.json({ maxDepth: 2 }),
    fc.string({ unit: "binary" }),
  );
  const raw = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
  const deepest = `{"hints":${"[".repeat(7990)}${"]".repeat(7990)}}`;
  fc.assert(
    fc.property(raw, fc.constantFrom("fact", "preference", "summary", "episode", "reflection"), (text, type) => {
      expect(recordText(text, type) === "").toBe(text.trim() === "");
    }),
    { seed: 5, numRuns: 2000, examples: [[deepest, "reflection"]] },
  );
});
