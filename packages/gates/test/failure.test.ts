import { createGate } from "@memwarden/gates";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";

const defaults = createGate();
const turnOf = (step) => ({ user: "", reply: "", delivered: true, steps: [{ tool: "book", ...step }] });
const judge = (step, gate = defaults) => gate.trajectory(turnOf(step))[0];

const asText = (result) => (typeof result === "string" ? result : JSON.stringify(result));
const asAscii = (result) =>
  JSON.stringify(result, null, 2).replace(
    /[^\n -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
const mcp = (result) => ({ content: [{ type: "text", text: asText(result) }], isError: false });
const WRAPPINGS = [
  (result) => result,
  asText,
  asAscii,
  (result) => JSON.stringify(asText(result)),
  mcp,
  (result) => mcp(result).content,
  (result) => asAscii(mcp(result)),
  (result) => [{ json: result }],
  (result) => JSON.stringify({ statusCode: 200, body: asText(result) }),
  (result) => JSON.stringify({ jsonrpc: "2.0", result }),
];

afterEach(() => vi.restoreAllMocks());

describe("however a result is wrapped", () => {
  test.each([
    [{ success: false }],
    [{ ok: "false" }],
    [{ isError: true }],
    [{ error: "No such seat" }],
    [{ error: { code: 17 } }],
    [{ error: 404 }],
    [{ errors: [{ message: "Bad date" }], data: null }],
    [{ status: "ERROR" }],
    [{ status: "失败" }],
    [{ status: 503 }],
    [{ code: 404, message: "Not found" }],
    [{ errcode: 40001 }],
    [{ 错误: "余额不足" }],
    ["Error: payment declined"],
    ["  [ERROR] payment declined"],
    ["错误：课程已满"],
    ["预订失败：座位已满"],
    ["TypeError: x is not a function"],
    ["Traceback (most recent call last):\n  File"],
    ["An error occurred while running the tool."],
    ["Request failed with status code 502"],
    ["HTTP/1.1 404 Not Found"],
    ["{'success': False}"],
  ])("%j is a failure", (result) => {
    expect(WRAPPINGS.map((wrap) => judge({ result: wrap(result) }).ok)).toEqual(WRAPPINGS.map(() => false));
  });

  test.each([
    [{ success: true, error: null }],
    [{ error: "", errors: [], error_code: 0 }],
    [{ error: { code: 0, message: "ok" } }],
    [{ errors: 0, warnings: 2 }],
    [{ id: "b1", status: "cancelled" }],
    [{ status: 201 }],
    [{ code: 415, city: "San Francisco" }],
    [{ data: { status: "failed" }, history: [{ error: "timeout" }] }],
    [{ title: "Login bug", body: "Error: 500 when I sign in" }],
    [[{ job: 1, status: "failed" }]],
    ["Errors: 0"],
    ["Error rate: 0.2%"],
    ["Error-free run"],
    ["No error."],
    ["Standard error: 1.4"],
    ["错误率：0.1%"],
    ["检查未见异常。"],
    ["The guide explains each error: read it"],
    ["404 flights found"],
  ])("%j is a success", (result) => {
    expect(WRAPPINGS.map((wrap) => judge({ result: wrap(result) }).ok)).toEqual(WRAPPINGS.map(() => true));
  });

  test("JSON text is judged as the object that it spells", () => {
    const keys = fc.constantFrom(
      "error",
      "errors",
      "status",
      "code",
      "message",
      "ok",
      "result",
      "content",
      "type",
      "text",
      "错误",
    );
    const scalars = fc.constantFrom(
      null,
      true,
      false,
      0,
      1,
      404,
      "",
      "false",
      "text",
      "failed",
      "失败",
      "Error: no",
      "none",
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        scalars,
        fc.array(tie("value"), { maxLength: 2 }),
        fc.dictionary(keys, tie("value"), { maxKeys: 3 }),
      ),
    }));
    const agrees = fc.property(fc.dictionary(keys, value, { maxKeys: 3 }), (result) => {
      const { ok } = judge({ result });
      expect([judge({ result: asText(result) }).ok, judge({ result: asAscii(result) }).ok]).toEqual([ok, ok]);
    });
    fc.assert(agrees, { seed: 11, numRuns: 3000 });
  });
});

test("an explicit verdict wins, and a missing one is not guessed", () => {
  expect(judge({ ok: true, result: { success: false } }).ok).toBe(true);
  expect(judge({ ok: false, result: "All done" }).ok).toBe(false);
  expect(judge({ ok: null, result: { success: false } }).ok).toBe(false);
  expect(judge({}).ok).toBeNull();
  expect(judge({ result: '{"error": "cut sh' }).ok).toBeNull();
});

test.each([
  [
    { success: false, error_code: "TIMEZONE_REQUIRED", message: "Give a zone\nat line 4" },
    "TIMEZONE_REQUIRED",
    "Give a zone",
  ],
  [mcp({ error: { code: "seat_taken", message: "Taken" } }), "seat_taken", "Taken"],
  [{ status: 409, error: "seat_taken" }, "seat_taken", "seat_taken"],
  [{ status: 503 }, "503", undefined],
  [Object.assign(new Error("Refused"), { code: "ECONNREFUSED" }), "ECONNREFUSED", "Refused"],
  [new RangeError("Too far"), "RangeError", "Too far"],
  ["Error: SEAT_TAKEN (row 4)", "SEAT_TAKEN", "Error: SEAT_TAKEN (row 4)"],
  ["Error: Okafor has no booking", undefined, "Error: Okafor has no booking"],
  [{ error_code: "ann@example.com not found" }, undefined, undefined],
])("the failure %j gives its code and first line", (result, error, errorLine) => {
  const step = judge({ result });
  expect([step.ok, step.error, step.errorLine]).toEqual([false, error, errorLine]);
});

test("a policy's own signs are added to the usual ones", () => {
  const own = createGate({
    tools: { failure: { fields: { ret: -1, 结果: "不行" }, prefixes: ["Nope"], code: "why" } },
  });
  for (const result of [{ ret: -1 }, { 结果: "不行" }, { success: false }, "NOPE, full"]) {
    expect(WRAPPINGS.map((wrap) => judge({ result: wrap(result) }, own).ok)).not.toContain(true);
  }
  expect(judge({ result: { ret: -1, why: "FULL" } }, own).error).toBe("FULL");
});

test("a large successful result is not parsed", () => {
  const result = JSON.stringify({ success: true, error: null, rows: Array(5000).fill({ status: "available" }) });
  const parse = vi.spyOn(JSON, "parse");
  expect([defaults.decide(turnOf({ result })).save, judge({ result }).ok]).toEqual(["none", true]);
  expect(parse).not.toHaveBeenCalled();
});

test("a result that wraps itself is still judged", () => {
  const result = { content: [] };
  result.result = result;
  expect(judge({ result }).ok).toBe(true);
});
