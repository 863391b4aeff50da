import { KINDS } from "@memwarden/anonymizer";
import fc from "fast-check";
import { expect, it } from "vitest";
import { anonymizer } from "./marked.js";

const SETTINGS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };
const FRAGMENTS = `
  Sarah|kim|Will|van|J.|Mr. |my name is |Dear |Street|Apt |address: |corner of |password is |token=|pin |ssn |card |born |call |
  wechat |@|.com|http://|::|13912345678|4111111111111111|219-09-9999|DE89370400440532013000|2026-03-14|12|4821|１|王|小|李明|欧阳|
  先生|我叫|北京市|路|号|地址是|密码|·|京A|[EMAIL_1]|[|]|(|)|"|'|-|_|+|/|.|,|:| | | |\u200b|\ud835|𝟗|😀|é`
  .replace(/\n */g, "")
  .split("|");
const fragment = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...FRAGMENTS, "\n") },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
);
const text = fc.array(fragment, { maxLength: 24, size: "max" }).map((parts) => parts.join(""));
const known = fc.array(
  fc.record({
    value: fc.array(fragment, { maxLength: 3 }).map((parts) => parts.join("")),
    type: fc.constantFrom(...KINDS),
  }),
  { maxLength: 3 },
);
const options = fc.record({ known, kinds: fc.subarray([...KINDS]) }, { requiredKeys: [] });

it("gives spans that are in range, in order and apart", () => {
  fc.assert(
    fc.property(text, options, (input, given) => {
      let at = 0;
      for (const { start, end, type } of anonymizer.detect(input, given)) {
        expect(at <= start && start < end && end <= input.length && Number.isInteger(start + end)).toBe(true);
        expect(given.kinds ?? KINDS).toContain(type);
        at = end;
      }
    }),
    SETTINGS,
  );
});

it("changes nothing when it masks twice, and splits no character", () => {
  fc.assert(
    fc.property(text, options, (input, given) => {
      const masked = anonymizer.mask(input, given);
      expect(anonymizer.mask(masked, given)).toBe(masked);
      if (input.isWellFormed()) expect(masked.isWellFormed()).toBe(true);
    }),
    SETTINGS,
  );
});

it("hides a valid national id or card whatever surrounds it", () => {
  const value = fc.constantFrom("11010519491231002X", "110105 19491231 002X", "219-09-9999", "4111 1111 1111 1111");
  fc.assert(
    fc.property(text, value, text, (before, id, after) => {
      const spans = anonymizer.detect(`${before}; ${id}; ${after}`, { kinds: ["gov_id", "card"] });
      const from = before.length + 2;
      expect(spans.some(({ start, end }) => start <= from && end >= from + id.length)).toBe(true);
    }),
    SETTINGS,
  );
});

it("finds the same known values as a naive search", () => {
  const word = fc.string({ unit: fc.constantFrom("甲", "乙", "丙"), minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.array(word), (values, words) => {
      const input = words.join("");
      const spans = anonymizer.detect(input, { known: values.map((value) => ({ value, type: "id" })), kinds: ["id"] });
      for (let at = 0; at < input.length; at++) {
        const inValue = values.some((value) =>
          [...value].some((_, back) => back <= at && input.startsWith(value, at - back)),
        );
        expect(spans.some(({ start, end }) => start <= at && at < end)).toBe(inValue);
      }
    }),
    { ...SETTINGS, numRuns: 300 },
  );
});

it("finds the same in a text whatever was scanned before it, and however far into a long one it stands", () => {
  const padding = "……\n".repeat(6000);
  fc.assert(
    fc.property(text, text, (input, other) => {
      const alone = anonymizer.detect(`……\n${input}`).map(({ start, end }) => [start - 3, end - 3]);
      anonymizer.detect(other);
      const far = anonymizer.detect(padding + input);
      expect(far.map(({ start, end }) => [start - padding.length, end - padding.length])).toEqual(alone);
    }),
    { ...SETTINGS, numRuns: 300 },
  );
});

it("gets through long runs of one piece and still finds what follows", () => {
  for (const piece of FRAGMENTS) {
    const input = `${piece.repeat(20_000 / piece.length)}; kim@example.org`;
    expect(anonymizer.detect(input).at(-1).end).toBe(input.length);
  }
});
