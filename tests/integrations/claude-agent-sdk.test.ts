import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { claudeMemory } from "@memwarden/integrations/claude-agent-sdk";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../support/memory.js";
import { claudeAgentSdk, claudeOptions } from "./drivers/claude-agent-sdk.js";
import { CANCEL, call, calls, GUARDED, openStudio, POLICY, REPLY, report, TOOLS, toolsOf } from "./studio.js";
import { behavesLikeAnIntegration } from "./suite.js";

const never = () => new Promise(() => {});
const says = (message, text) => message.type === "assistant" && message.message.content[0].text === text;
const prompt = (content) => ({ type: "user", message: { role: "user", content }, parent_tool_use_id: null });
const NOTED = { text: REPLY, ...calls(report({ memory_note: "The user prefers mornings." })) };

async function open(lines, policy = POLICY) {
  const studio = await openStudio(policy);
  studio.play(lines);
  const options = await claudeOptions(studio.script, TOOLS);
  const claude = claudeMemory(studio.session());
  const query = ({ prompt = "Cancel it.", ...more } = {}) => claude.query({ prompt, options: options(more) });
  async function run(more) {
    const messages = [];
    for await (const message of query(more)) messages.push(message);
    return messages;
  }
  const saves = () => studio.audit.filter(({ action }) => action === "save").map(({ status }) => status);
  return { ...studio, claude, query, run, saves };
}

describe("Claude Agent SDK", () => {
  behavesLikeAnIntegration(claudeAgentSdk);

  it("saves at the result with no call of finish, and shows partial messages only if asked", async () => {
    const { run, saves } = await open([calls(CANCEL), { text: REPLY }]);
    const types = (await run()).map(({ type }) => type).filter((type) => type !== "system");
    expect(types).toEqual(["assistant", "user", "assistant", "result"]);
    expect(saves()).toEqual(["saved"]);
  });

  it.each([
    ["as it is", { text: REPLY }, REPLY],
    ["with the report that follows it", NOTED, `${REPLY}\n\n[memory_note] The user prefers mornings.`],
  ])("saves the reply %s when the caller leaves the loop right after it", async (_, last, reply) => {
    const { query, saved, saves } = await open([calls(CANCEL), last, never]);
    for await (const message of query()) if (says(message, REPLY)) break;
    expect(saved()).toMatchObject([{ reply }]);
    expect(saves()).toEqual(["saved"]);
  });

  it("saves nothing when the caller leaves after a text that only announces a call", async () => {
    const { query, saves } = await open([
      calls(CANCEL),
      { text: "One moment.", ...calls(call("list_classes")) },
      never,
    ]);
    for await (const message of query()) if (says(message, "One moment.")) break;
    expect(saves()).toEqual(["skipped"]);
  });

  it.each(["reply", "result"])("throws a failed save at a caller that leaves after the %s", async (where) => {
    const { query, store } = await open([calls(CANCEL), { text: REPLY }]);
    store.service.set({ deny: ["IngestData"] });
    async function leave() {
      for await (const message of query())
        if (where === "reply" ? says(message, REPLY) : message.type === "result") break;
    }
    await expect(leave()).rejects.toMatchObject({ code: "save_failed" });
  });

  it.each([
    ["after the reply saves once, by the time that it resolves", NOTED, REPLY, ["saved"], ["saved"]],
    ["before the reply saves nothing", { text: "On it.", ...calls(CANCEL) }, "On it.", [], ["skipped"]],
  ])("interrupt() %s", async (_, line, text, atInterrupt, atEnd) => {
    const { query, saves, claude } = await open([calls(CANCEL), line, never]);
    const running = query();
    let seen: unknown;
    async function read() {
      for await (const message of running) {
        if (!says(message, text)) continue;
        await running.interrupt();
        seen = saves();
      }
    }
    await expect(read()).rejects.toThrow(/error result/);
    await claude.finish();
    expect([seen, saves()]).toEqual([atInterrupt, atEnd]);
  });

  it.each([0, 100])(
    "saves once when a Stop hook finishes and halts the turn, with a reader %i ms behind",
    async (lag) => {
      const { query, claude, saves, saved } = await open([{ text: "On it.", ...calls(CANCEL) }, { text: REPLY }]);
      const fromHook = [];
      async function stop() {
        fromHook.push(await claude.finish());
        return { continue: false };
      }
      for await (const _ of query({ hooks: { Stop: [{ hooks: [stop] }] } }))
        await new Promise((resolve) => setTimeout(resolve, lag));
      expect(fromHook).toHaveLength(1);
      expect(saves()).toEqual(["saved"]);
      expect(saved()).toMatchObject([{ reply: REPLY }]);
    },
  );

  it("keeps the turn open when a Stop hook sends the agent back to work", async () => {
    const { run, saved } = await open([{ text: "I won't." }, calls(CANCEL), { text: REPLY }]);
    const stop = async ({ stop_hook_active }) => (stop_hook_active ? {} : { decision: "block", reason: "Use a tool." });
    await run({ hooks: { Stop: [{ hooks: [stop] }] } });
    expect(saved()).toMatchObject([{ user: "Cancel it.", steps: [{ tool: "cancel_class" }], reply: REPLY }]);
  });

  it("gives each turn of a streamed input its own prompt, though the next is already queued", async () => {
    let queueNext: () => void;
    const firstBegan = new Promise((resolve) => {
      queueNext = resolve;
    });
    async function* prompts() {
      yield prompt("Cancel Friday.");
      await firstBegan;
      yield prompt("And Monday.");
    }
    async function firstReply() {
      queueNext();
      await new Promise((resolve) => setTimeout(resolve, 100));
      return { text: "Friday is off." };
    }
    const { run, saved } = await open([calls(CANCEL), firstReply, calls(CANCEL), { text: "Monday is off." }]);
    await run({ prompt: prompts() });
    expect(saved().map(({ user, steps, reply }) => [user, steps.length, reply])).toEqual([
      ["Cancel Friday.", 1, "Friday is off."],
      ["And Monday.", 1, "Monday is off."],
    ]);
  });

  it.each([
    ["the model loads", "Cancel it.", [calls(call("Skill", { skill: "studio:cancel" }))]],
    ["the user calls by name", "/studio:cancel Friday", []],
  ])("sees a Skill that %s, and keeps its text out of memory", async (_, prompt, loading) => {
    const path = join(temporaryFolder(), "studio");
    mkdirSync(join(path, "skills/cancel"), { recursive: true });
    writeFileSync(
      join(path, "skills/cancel/SKILL.md"),
      "---\nname: cancel\ndescription: Cancels\n---\nThe house rules.",
    );
    const policy = "gates: { rules: { skilled: { when: { skill_loaded: true }, save: personal } } }";
    const { run, saved, asked } = await open([...loading, calls(CANCEL), { text: REPLY }], policy);
    await run({ prompt, tools: ["Skill"], plugins: [{ type: "local", path }] });
    expect(asked().at(-1).text).toContain("The house rules.");
    expect(saved().map((turn) => [turn.user, toolsOf(turn)])).toEqual([[prompt, ["cancel_class"]]]);
  });

  it("leaves out what a sub-agent says and does, and labels the turn by its calls", async () => {
    const task = { subagent_type: "clerk", description: "Look", prompt: "List the classes.", run_in_background: false };
    const lines = [
      calls(call("Agent", task)),
      calls(call("list_classes")),
      { text: "Chatter." },
      calls(CANCEL),
      { text: REPLY },
    ];
    const { run, saved, claude } = await open(lines, GUARDED);
    const agents = { clerk: { description: "Looks things up", prompt: "You look things up." } };
    const messages = await run({ tools: ["Agent"], agents, forwardSubagentText: true });
    expect(messages.some((message) => message.parent_tool_use_id && says(message, "Chatter."))).toBe(true);
    expect(saved().map((turn) => [turn.user, toolsOf(turn), turn.reply])).toEqual([
      ["Cancel it.", ["Agent", "cancel_class"], REPLY],
    ]);
    expect(await claude.finish()).toMatchObject({ classification: "restricted" });
  });

  it.each([
    [{ type: "preset", preset: "claude_code", append: "Be brief." }],
    [{ type: "custom", prompt: "Be brief." }],
    [["Be brief."]],
  ])("adds its paragraph to the system prompt %j", async (systemPrompt) => {
    const { run, asked } = await open([{ text: "Hi." }]);
    await run({ systemPrompt });
    expect(asked()[0].text).toMatch(/Be brief\..*You have a long-term memory/);
  });

  it("keeps the query's own methods", async () => {
    const { query } = await open([never]);
    const running = query();
    expect((await running.supportedModels()).length).toBeGreaterThan(0);
    const waiting = (async () => {
      for await (const _ of running);
    })();
    await running.return();
    await expect(waiting).resolves.toBeUndefined();
  });
});
