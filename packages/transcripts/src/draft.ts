import type { Step, Turn } from "@memwarden/gates";
import type { ReportTool } from "@memwarden/gates/options";
import type { ToolCall, ToolResult, TurnEvents } from "./events.js";
import type { TranscriptOptions } from "./recorder.js";
import { closingTool, mergeReports, readReport, type SelfReport } from "./report.js";

interface Call {
  step: Step;
  report?: SelfReport;
  answered: boolean;
}

/** One turn in the making. The live recorder and the conversation reader both fill one. */
export class Draft implements TurnEvents {
  skillLoaded = false;
  readonly #ownTool: ReportTool | undefined;
  readonly #failed: TranscriptOptions["failed"];
  readonly #user: string[] = [];
  readonly #steps: Step[] = [];
  readonly #calls: Call[] = [];
  readonly #openById = new Map<string, Call[]>();
  readonly #reports = new Set<SelfReport>();
  #oldestOpen = 0;
  /** What the assistant said since its last step. */
  #said: string[] = [];
  #textsBeforeReport = 0;
  #workedAfterReport = false;
  #aborted = false;

  constructor({ tools, failed }: TranscriptOptions) {
    this.#ownTool = tools?.report;
    this.#failed = failed;
  }

  get hasUser(): boolean {
    return this.#user.length > 0;
  }

  /** The agent called a tool or gave a report. */
  get hasWork(): boolean {
    return this.#calls.length > 0 || this.#reports.size > 0 || this.skillLoaded;
  }

  get hasText(): boolean {
    return this.#said.length > 0;
  }

  /** The agent has had its last word, by text or by its closing tool. */
  get isClosed(): boolean {
    return this.hasText || this.isReported;
  }

  get isReported(): boolean {
    return this.#reports.size > 0 && !this.#workedAfterReport;
  }

  user(text: string): void {
    this.#user.push(text);
  }

  aside(text: string): void {
    this.user(text);
  }

  assistant(text: string): void {
    const said = withoutReasoning(text);
    if (said === "") return;
    if (said !== this.#said.at(-1)) this.#said.push(said);
    this.#aborted = false;
  }

  /** Replaces what the assistant said. */
  reply(text: string): void {
    if (withoutReasoning(text) !== "") this.#said = [];
    this.assistant(text);
  }

  finish(reply: string): void {
    if (!this.hasText) this.assistant(reply);
  }

  /** Many agents stop the run themselves once the closing tool is called, and what was said by then stands. */
  abort(): void {
    this.#aborted = !this.isReported;
    this.#said.splice(this.#aborted ? 0 : this.#textsBeforeReport);
  }

  report(report: SelfReport): void {
    this.#reports.add(report);
    this.#textsBeforeReport = this.#said.length;
    this.#workedAfterReport = false;
    this.#aborted = false;
  }

  output(value: unknown): void {
    this.report(readReport(parseArguments(value), this.#ownTool));
    if (this.#ownTool?.reply === undefined)
      this.finish(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
  }

  toolCall({ id, tool, args, delegated }: ToolCall): void {
    const call: Call = { step: { tool, args: parseArguments(args) }, answered: false };
    if (id && !this.#openById.get(id)?.push(call)) this.#openById.set(id, [call]);
    if (delegated) {
      this.#steps.push(Object.assign(call.step, { delegated }));
      return;
    }
    const closing = closingTool(tool, this.#ownTool);
    if (closing) {
      call.report = readReport(call.step.args, closing);
      this.report(call.report);
    } else {
      this.#steps.push(call.step);
      this.#said = [];
      this.#workedAfterReport = true;
    }
    this.#calls.push(call);
  }

  toolResult({ id, result, ok }: ToolResult): void {
    const call = id ? this.#latestOpenCall(id) : this.#oldestOpenCall();
    if (!call) return;
    call.answered = true;
    if (result !== undefined) call.step.result = result;
    if (ok !== undefined) call.step.ok = ok;
    if (call.report && this.#wasRefused(call)) this.#withdraw(call.report);
  }

  /** A closing tool may hand the reply back, and a reply may well begin "Unable to". */
  #wasRefused({ step, report }: Call): boolean {
    const reply = report?.reply ?? "";
    const isEcho = step.result === reply || step.result === JSON.stringify(reply);
    return step.ok === false || (!isEcho && this.#failed?.(step) === true);
  }

  /** A closing call that was refused filed no note. If it was to send the reply, the text beside it is none either. */
  #withdraw(report: SelfReport): void {
    this.#reports.delete(report);
    if (report.reply !== undefined) this.#said = [];
  }

  toTurn(id: string, delivered: boolean): Turn {
    const { reply: reported, ...report } = mergeReports(this.#reports);
    // Text after a closing tool that carried the reply is only a sign-off, unless the agent went back to work.
    const reply =
      reported === undefined || (this.#workedAfterReport && this.hasText) ? this.#said.join("\n\n") : reported;
    return {
      id,
      user: this.#user.filter((text) => text.trim() !== "").join("\n\n"),
      reply,
      delivered: delivered && !this.#aborted && (reply !== "" || report.replyType === "silent"),
      steps: this.#steps,
      ...report,
      ...(this.skillLoaded && { skillLoaded: true }),
    };
  }

  #latestOpenCall(id: string): Call | undefined {
    const open = this.#openById.get(id);
    while (open?.at(-1)?.answered) open.pop();
    return open?.pop();
  }

  #oldestOpenCall(): Call | undefined {
    while (this.#calls[this.#oldestOpen]?.answered) this.#oldestOpen++;
    return this.#calls[this.#oldestOpen];
  }
}

function parseArguments(args: unknown): unknown {
  if (typeof args !== "string") return args ?? {};
  const text = args.trim();
  if (text === "") return {};
  // Some tools take free text. Some models encode their JSON twice.
  if (!/^(?:[{]|"[{]|\[\s*[{["]|```json)/.test(text)) return args;
  try {
    return parseArguments(JSON.parse(text));
  } catch {
    // Masking goes by key, and broken JSON has none to go by: passing it on would let its values through.
    return { invalid_json: true };
  }
}

/** Several models write their reasoning into the text, ahead of the reply. */
const LEADING_REASONING = /^(?:\s*<(think|thinking|reasoning)>[\s\S]*?(?:<\/\1>|$))+/;

function withoutReasoning(text: string): string {
  return text.replace(LEADING_REASONING, "").trim();
}
