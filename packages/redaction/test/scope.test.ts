import { createRedactor } from "@memwarden/redaction";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const redactor = createRedactor({ redaction: { keep_keys: ["cabin", "user_timezone", "bags", "room_id"] } });
const share = (args) => redactor.begin().redactForSharing(args);

function knownFrom(value) {
  const scope = redactor.begin();
  scope.observe(value);
  return scope.known.map(({ value }) => value).sort();
}

test("placeholders are numbered by distinct value across a turn, so a failed call and its fix differ", () => {
  const scope = redactor.begin();
  const tries = ["card_1", "card_2", "card_1"].map((payment_id) => scope.redact({ payment_id }).payment_id);
  expect(tries).toEqual(["[ID_1]", "[ID_2]", "[ID_1]"]);
  expect(scope.masked).toEqual({ id: 3 });
  expect(redactor.redact({ payment_id: "card_2" })).toEqual({ payment_id: "[ID_1]" });
});

describe("observing", () => {
  test("masks what a result, the user or an earlier turn revealed", () => {
    const earlier = redactor.begin();
    earlier.observe({ content: [{ type: "text", text: '{"customer":{"name":"Ngozi Okafor"}}' }] });
    const scope = redactor.begin({ known: earlier.known });
    scope.observeText("It is booking KQXZMT");
    scope.observe("Surname: Lindqvist\nCabin: Economy");
    expect(scope.redact({ label: "okafor, kqxzmt, lindqvist, economy" })).toEqual({
      label: "[NAME_1], [ID_1], [NAME_2], economy",
    });
    expect(redactor.redact({ label: "okafor" })).toEqual({ label: "okafor" });
  });

  test("learns a person's values", () => {
    const profile = {
      name: "ida",
      dob: "1990-01-02",
      address: { street: "1 Mill Row", city: "Leeds", country: "UK" },
      reservations: ["K7QX2M"],
      seats: { "Tomas Berg": "4C" },
      联系人: "王小雨",
    };
    expect(knownFrom(profile)).toEqual(["1 Mill Row", "1990-01-02", "K7QX2M", "Tomas Berg", "ida", "王小雨"]);
  });

  test.each([
    [{ name: "Desk Lamp", price: 20 }],
    [{ airports: [{ name: "Charles de Gaulle", id: "CDG1" }] }],
    [{ name: "Heathrow Airport" }],
    [{ name: "Economy" }],
    [{ name: "北京饭店" }],
    [{ id: 250, order: "desc", passenger: "adult", token: "ETH", auth: { scheme: "basic" } }],
  ])("learns nothing from %j", (result) => {
    expect(knownFrom(result)).toEqual([]);
  });

  test("more values than can be tracked leave nothing in the shared copy", () => {
    const scope = redactor.begin();
    scope.observe({ user_ids: Array.from({ length: 10_001 }, (_, index) => `u-${index}`) });
    expect(scope.incomplete).toBe(true);
    expect(scope.redactForSharing({ cabin: "economy" })).toEqual({ cabin: "[TEXT_1]" });
  });
});

describe("the shared copy", () => {
  test("keeps only scalars under `keep_keys`", () => {
    const args = {
      legs: [{ cabin: "economy", bags: 2, day: "Monday" }],
      userTimezone: "Asia/Tokyo",
      room_id: "R-20418",
    };
    expect(share(args)).toEqual({ ...args, legs: [{ cabin: "economy", bags: 2, day: "[TEXT_1]" }] });
    expect(share({ cabin: ["a"], bags: { weight: 9 }, cabin_mate: "b", address: { cabin: "c" }, pet: null })).toEqual({
      cabin: ["[TEXT_1]"],
      bags: { weight: "[NUMBER_1]" },
      cabin_mate: "[TEXT_2]",
      address: { cabin: "[ADDRESS_1]" },
      pet: "[VALUE_1]",
    });
  });

  test("scans what it keeps, known values included", () => {
    expect(share({ cabin: "ask kim@example.com", bags: 4111111111111111 })).toEqual({
      cabin: "[EMAIL_1]",
      bags: "[CARD_1]",
    });
    expect(share({ surname: "Okafor", cabin: "okafor" }).cabin).toMatch(/^\[NAME_\d\]$/);
  });

  test.each(["Mia Li", "MiaLi", "Mia", "mia", "mia_li_7205", "mia@example.com", "李米娅", "4155550132", "K7QX2M"])(
    "holds neither the key %s nor a sensitive flag",
    (person) => {
      const expected = { "[KEY_1]": expect.stringMatching(/^\[[A-Z]+_1\]$/) };
      expect(share({ seats: { [person]: "12A" }, hiv_positive: true })).toEqual({
        seats: expected,
        hiv_positive: "[FLAG_1]",
      });
      expect(share({ seats: [{ [person]: "12A" }] })).toEqual({ seats: [expected] });
      expect(JSON.stringify(redactor.redact({ seats: { [person]: "12A" } }))).toMatch(/^\{"seats":\{"\[[A-Z]+_1\]":/);
    },
  );

  test("keeps the names of fields in both languages", () => {
    const copy = share({ DepartureDate: 1, 出发日期: 1, passengers: { adults: 1 }, frobnicate: { line2: 1 } });
    expect(JSON.stringify(copy)).not.toContain("KEY");
  });

  test("holds nothing but placeholders when no key is kept", () => {
    const leaves = (value) =>
      typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [value];
    const isBlank = fc.property(fc.jsonValue(), (value) => {
      for (const leaf of leaves(createRedactor().begin().redactForSharing({ value })))
        expect(leaf).toMatch(/^\[[A-Z_]+_\d+\]$/);
    });
    fc.assert(isBlank, { seed: 5, numRuns: 300 });
  });
});

test("a safe name is shaped like an identifier and holds nothing personal", () => {
  const scope = redactor.begin();
  scope.observe({ surname: "Okafor" });
  const safe = ["cancel_action", "TIMEZONE_REQUIRED", "crm.get-user.v2", "404", "E1042", "ORA-00942"];
  const unsafe = ["no such user", "OKAFOR_NOT_FOUND", "get_4155550132", "kim@example.com", "x".repeat(65), ""];
  expect([...safe, ...unsafe].filter((name) => scope.isSafeName(name))).toEqual(safe);
});

test("a policy's patterns are part of the scan", () => {
  const own = createRedactor({ anonymizer: { patterns: { badge: "B\\d{3}" } } });
  expect(own.redact({ label: "for B204" })).toEqual({ label: "for [BADGE_1]" });
});

test("masks a field or tool name that was clean in one turn once it repeats a value known in another", () => {
  const redactor = createRedactor();
  const args = { qorvath_notes: "x" };
  expect(redactor.begin().isSafeName("notify_qorvath")).toBe(true);
  expect(redactor.redact(args)).toEqual(args);
  const scope = redactor.begin({ known: [{ value: "Qorvath", type: "name" }] });
  expect(scope.isSafeName("notify_qorvath")).toBe(false);
  expect(JSON.stringify(scope.redact(args))).not.toContain("qorvath");
});
