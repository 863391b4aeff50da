import { createTurnRecorder } from "@memwarden/transcripts";
import { describe, expect, it } from "vitest";

const OWN = { tools: { report: { tool: "finish", reply: "text", type: "kind", note: "remember" } } };

function record(act, options?) {
  const recorder = createTurnRecorder(options);
  recorder.user("Hello");
  act(recorder);
  return recorder.take({ delivered: true });
}

describe("a recorder", () => {
  it("gives a turn once, and each turn an id of its own", () => {
    const recorder = createTurnRecorder();
    recorder.user("Hello");
    recorder.reply("Hi");
    recorder.skillLoaded();
    const turn = recorder.take({ delivered: false });
    expect(turn).toMatchObject({ user: "Hello", reply: "Hi", delivered: false, skillLoaded: true });
    expect(recorder.take({ delivered: true })).toBeUndefined();
    expect(record((next) => next.reply("Hi")).id).not.toBe(turn.id);
  });

  it("matches a result to the latest open call of its id, and leaves other calls without one", () => {
    const turn = record((recorder) => {
      for (const tool of ["lost", "first"]) recorder.toolCall({ id: "x", tool });
      recorder.toolResult({ id: "x", result: 1 });
      recorder.toolCall({ id: "x", tool: "second" });
      recorder.toolResult({ id: "x", result: 2, ok: true });
      recorder.toolResult({ id: "nobody", result: 3 });
    });
    expect(turn.steps).toStrictEqual([
      { tool: "lost", args: {} },
      { tool: "first", args: {}, result: 1 },
      { tool: "second", args: {}, result: 2, ok: true },
    ]);
  });

  it("matches results with no id in the order of the calls", () => {
    const turn = record((recorder) => {
      for (const tool of ["a", "b"]) recorder.toolCall({ tool });
      for (const result of ["A", "B"]) recorder.toolResult({ result });
    });
    expect(turn.steps.map((step) => step.tool + step.result)).toEqual(["aA", "bB"]);
  });

  it("keeps the arguments as they were when a tool changes them afterwards", () => {
    const args = { seats: ["1A"] };
    const turn = record((recorder) => {
      recorder.toolCall({ tool: "book", args });
      args.seats.push("2B");
    });
    expect(turn.steps[0].args).toEqual({ seats: ["1A"] });
  });

  it.each([
    ['{"a":1}', { a: 1 }],
    ['"{\\"a\\":1}"', { a: 1 }],
    ["", {}],
    ["SELECT 1", "SELECT 1"],
    ['{"dob":"1987-11-23","na', { invalid_json: true }],
  ])("reads the arguments %j", (args, expected) => {
    expect(record((recorder) => recorder.toolCall({ tool: "run", args })).steps[0].args).toEqual(expected);
  });

  it("does not take text before a call for the reply", () => {
    const turn = record((recorder) => {
      recorder.reply("One moment");
      recorder.toolCall({ tool: "look" });
    });
    expect(turn).toMatchObject({ reply: "", delivered: false });
  });
});

describe("the self-report", () => {
  const say = (recorder, content) => recorder.message({ role: "assistant", content });

  it("fills the turn and is no step, under an MCP prefix too", () => {
    const turn = record((recorder) => {
      say(recorder, "Noted.");
      const args = { reply_type: "Hand-off", memory_note: " Likes tea ", notable_execution: "true" };
      recorder.toolCall({ tool: "mcp__memory__report_turn", args });
      say(recorder, "Anything else?");
    });
    expect(turn).toMatchObject({ replyType: "handoff", note: "Likes tea", notable: true, steps: [] });
    expect(turn.reply).toBe("Noted.\n\nAnything else?");
  });

  it.each(["", "None", "N/A", "无", null, 7])("takes %j for no note", (memory_note) => {
    expect(
      record((recorder) => recorder.toolCall({ tool: "report_turn", args: { memory_note } })).note,
    ).toBeUndefined();
  });

  it("is no reply by itself, unless it says that silence was meant", () => {
    expect(record((recorder) => recorder.report({ note: "Likes tea" })).delivered).toBe(false);
    expect(record((recorder) => recorder.report({ replyType: "silent" })).delivered).toBe(true);
  });

  it("comes from an agent's own closing tool, whose reply beats a sign-off", () => {
    const turn = record((recorder) => {
      recorder.toolCall({ tool: "finish", args: { text: "Booked.", kind: "normal", remember: "Likes tea" } });
      recorder.reply("Done");
    }, OWN);
    expect(turn).toMatchObject({
      reply: "Booked.",
      replyType: "normal",
      note: "Likes tea",
      delivered: true,
      steps: [],
    });
  });

  it("gives way to a later reply when the agent went back to work", () => {
    const turn = record((recorder) => {
      recorder.toolCall({ tool: "finish", args: { text: "Booked." } });
      recorder.toolCall({ tool: "cancel" });
      recorder.reply("I had to cancel.");
    }, OWN);
    expect(turn.reply).toBe("I had to cancel.");
  });

  it("is withdrawn when the closing call fails", () => {
    const turn = record((recorder) => {
      recorder.toolCall({ id: "f", tool: "finish", args: { text: "Booked.", remember: "Likes tea" } });
      recorder.toolResult({ id: "f", ok: false });
    }, OWN);
    expect(turn).toMatchObject({ reply: "", delivered: false });
    expect(turn.note).toBeUndefined();
  });

  it("is read from structured output", () => {
    const output = { text: "Booked.", remember: "Likes tea" };
    expect(record((recorder) => recorder.output(output), OWN)).toMatchObject({ reply: "Booked.", note: "Likes tea" });
    expect(record((recorder) => recorder.output({ total: 3 })).reply).toBe('{"total":3}');
  });
});
