import { createRedactor } from "@memwarden/redaction";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const { redact } = createRedactor();

test.each([
  ["Write to kim@example.com today", "Write to [EMAIL_1] today"],
  ["Customer Ngozi wants a refund", "Customer [NAME_1] wants a refund"],
  ["Now swap Tomas Berg for Ida O'Neil, as Ida asked", "Now swap [NAME_1] for [NAME_2], as [NAME_3] asked"],
  ["Charge gift_card_5520917 for ida_berg_204", "Charge [ID_1] for [ID_2]"],
  ["Cancel K7QX2M and order #88213", "Cancel [ID_1] and order [ID_2]"],
  ["Use the card ending in 4417", "Use the card ending in [CARD_1]"],
  ["Pick up at 41 Elm Grove Road", "Pick up at [ADDRESS_1]"],
  ["first_name=ida&cabin=economy", "first_name=[NAME_1]&cabin=economy"],
  ["{'surname': 'berg', 'bags': 2}", "{'surname': '[NAME_1]', 'bags': 2}"],
  ["请帮王先生改签，订单号A77120", "请帮[NAME_1]先生改签，订单号[ID_1]"],
])("the free text %j is masked", (summary, masked) => {
  expect(redact({ summary })).toEqual({ summary: masked });
});

test("a ten-digit product number is not taken for a phone, unless it is known to be one", () => {
  const goods = { product_id: "7706410293", new_item_ids: ["4983901480", 6117189161], sku: "9612497925" };
  expect(redact(goods)).toEqual(goods);
  expect(redact({ store_number: "4155550132", item_id: "13912345678" })).toEqual({
    store_number: "[PHONE_1]",
    item_id: "[PHONE_2]",
  });
  const turn = createRedactor().begin();
  turn.observe({ phone: "415-555-0132" });
  expect(turn.redact({ item_id: "4155550132" })).toEqual({ item_id: "[PHONE_1]" });
});

test.each(["puk", "simPukCode", "gate_code", "alarmCode"])("the code under %s is a secret", (key) => {
  expect(redact({ [key]: "83920174" })).toEqual({ [key]: "[SECRET_1]" });
});

test("what makes a lesson useful stays", () => {
  const args = {
    cabin: "Premium Economy",
    destination: "Kuala Lumpur",
    date: "2027-05-20",
    amount: 4155550132,
    insurance: false,
    sku: "lamp_204918",
    summary: "Flight BAW117 to New York on May 3 costs $420, 256GB",
  };
  expect(redact(args)).toEqual(args);
});

test("a number or a repeated value is masked under any key", () => {
  expect(redact({ x: 4111111111111111, last_name: "Okafor", label: "OKAFOR family" })).toEqual({
    x: "[CARD_1]",
    last_name: "[NAME_1]",
    label: "[NAME_2] family",
  });
});

test("JSON inside a string is redacted and stays JSON", () => {
  const payload = JSON.stringify({ bags: 2, inner: JSON.stringify([{ dob: "1990-01-02" }]) });
  expect(JSON.parse(redact({ payload }).payload)).toEqual({ bags: 2, inner: '[{"dob":"[BIRTH_DATE_1]"}]' });
  expect(redact(`\ufeff ${JSON.stringify(JSON.stringify({ pin: 7 }))}`)).toBe('{"pin":"[SECRET_1]"}');
});

test.each(["someone@example.com", "4111 1111 1111 1111", "+1 415 555 0132", "😀😀😀😀"])(
  "wherever the cut falls, no half of %s survives it",
  (value) => {
    for (let before = 35; before <= 62; before++) {
      const { text } = redact({ text: `${"x".repeat(before)} ${value} and so on and on and on and on` });
      expect(text.length).toBeLessThanOrEqual(60);
      expect(text).toMatch(/^x+ ?(?:(?:\[[A-Z]+_1\]|(?:😀)+)[ andso]*)?…$/u);
    }
  },
);

describe("values that JSON doesn't have", () => {
  test("become plain JSON, and are masked like any other", () => {
    class Guest {
      surname = "Berg";
    }
    const args = {
      count: 10n ** 3n,
      at: new Date("2027-01-02T03:04:05Z"),
      dob: new Date(0),
      never: new Date(Number.NaN),
      file: Buffer.from("kim@example.com"),
      map: new Map([["email", "x"]]),
      set: new Set([1, Number.NaN, undefined]),
      boxed: Object("kim@example.com"),
      guest: new Guest(),
      callback: () => 1,
      broken: {
        get value() {
          throw new Error("no");
        },
      },
    };
    expect(redact(args)).toStrictEqual({
      count: "1000",
      at: "2027-01-02T03:04:05.000Z",
      dob: "[BIRTH_DATE_1]",
      never: null,
      file: "[BINARY]",
      map: { email: "[EMAIL_1]" },
      set: [1, null, null],
      boxed: "[EMAIL_2]",
      guest: { surname: "[NAME_1]" },
      broken: "[UNREADABLE]",
    });
  });

  test("a cycle is cut, but an object used twice is not", () => {
    const shared = { bags: 1 };
    const args = { a: shared, b: shared };
    args.self = args;
    expect(redact(args)).toEqual({ a: shared, b: shared, self: "[CIRCULAR]" });
  });

  test("`__proto__` stays a key", () => {
    const safe = redact(JSON.parse('{"__proto__":{"email":"x"},"constructor":1}'));
    expect(JSON.stringify(safe)).toBe('{"__proto__":{"email":"[EMAIL_1]"},"constructor":1}');
    expect(safe.email).toBeUndefined();
  });
});

test("what is past a limit is left out", () => {
  let deep = { note: "bottom" };
  let wide = { note: "leaf" };
  for (let level = 0; level < 50_000; level++) deep = { deep };
  for (let level = 0; level < 30; level++) wide = { a: wide, b: wide };
  expect(JSON.stringify(redact(deep))).toMatch(/^(?:\{"deep":){32}"\[TOO_DEEP\]"\}{32}$/);
  expect(JSON.stringify(redact(wide)).length).toBeLessThan(200_000);
  expect(redact(Array(200_000).fill(1))).toEqual([...Array(1000).fill(1), "[TOO_LARGE]"]);
  expect(redact({ text: "a".repeat(2_000_001), bags: 1 })).toEqual({ text: "[TOO_LARGE]", bags: 1 });
});

test("any value gives plain JSON and is left unchanged", () => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withBoxedValues: true,
    withNullPrototype: true,
    stringUnit: "binary",
  });
  const isPlain = fc.property(anything, (value) => {
    const before = fc.stringify(value);
    const safe = redact([value]);
    expect(JSON.stringify(JSON.parse(JSON.stringify(safe)))).toBe(JSON.stringify(safe));
    expect(fc.stringify(value)).toBe(before);
  });
  fc.assert(isPlain, { seed: 3, numRuns: 500 });
});
