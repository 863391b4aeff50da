import type { Context } from "../context.js";
import type { Content, Memory } from "../model.js";
import { loadMemory } from "../storage/memories.js";
import { namespaceFor } from "../templates.js";
import { tokensIn } from "../text/sentences.js";
import { consolidate, type Source } from "./consolidate.js";
import { dueTime, enqueue, type Job } from "./queue.js";
import { extractByRules } from "./rules.js";
import { collect, deliver } from "./self-managed.js";
import type { Extract, ExtractionRequest, Message } from "./types.js";

/** A job that is with `extract` is left alone for this long. If its process dies, another then takes it up. */
const LEASE_MS = 120_000;

/** Hands a write to every strategy, inside the write's own transaction. */
export function submit(context: Context, memory: Memory, content: Content): void {
  const deferred = context.extract || context.conditions.switches.extractionDelayMs;
  for (const strategy of memory.strategies) {
    const source = { memory, strategy, content };
    if (strategy.selfManaged) {
      // IngestData never reaches a self-managed strategy.
      if (content.eventId) collect(context, source);
    } else if (deferred) enqueue(context, source, { due: dueTime(context) });
    else {
      const failure = failureOf(context, source);
      if (failure) enqueue(context, source, { failure });
      else consolidate(context, source, extractByRules(requestOf(source)));
    }
  }
}

/** Without `extract`, all is done before this first yields. */
export async function runDueJobs(context: Context, until: number = context.conditions.now()): Promise<void> {
  const { db, extract, running } = context;
  const started: Promise<void>[] = [];
  for (const { id } of db.all<Job>("SELECT id FROM jobs WHERE due <= ? ORDER BY due, seq", until)) {
    const source = db.transaction(() => claim(context, id, until));
    if (!source || !extract) continue;
    const run = extractByModel(context, extract, id, source).finally(() => running.delete(run));
    running.add(run);
    started.push(run);
  }
  await Promise.all(started);
}

/** Finishes the job if no model is needed, or else leases it. */
function claim(context: Context, id: string, until: number): Source | undefined {
  const { db, conditions } = context;
  // Another process may have done it, or an erasure dropped it.
  const job = db.one<Job>("SELECT * FROM jobs WHERE id = ? AND due <= ?", id, until);
  if (!job) return undefined;
  const memory = loadMemory(db, job.memory);
  const strategy = memory.strategies.find((one) => one.id === job.strategy);
  const source = strategy && { memory, strategy, content: JSON.parse(job.doc) };
  if (source?.strategy.selfManaged) return void deliver(context, source);
  const failure = source && failureOf(context, source);
  if (failure) return void fail(context, id, failure);
  if (source && context.extract) {
    db.run("UPDATE jobs SET due = ? WHERE id = ?", conditions.now() + LEASE_MS, id);
    return source;
  }
  db.run("DELETE FROM jobs WHERE id = ?", id);
  if (source) consolidate(context, source, extractByRules(requestOf(source)));
  return undefined;
}

async function extractByModel(context: Context, extract: Extract, id: string, source: Source): Promise<void> {
  const { db } = context;
  try {
    const items = await extract(requestOf(source));
    db.transaction(() => {
      // If the job is gone, its user was erased while the model was at work.
      if (db.run("DELETE FROM jobs WHERE id = ?", id).changes > 0) consolidate(context, source, items);
    });
  } catch (error) {
    fail(context, id, `CUSTOM_MODEL_BEDROCK_${MODEL_FAILURES.get((error as Error)?.name) ?? "MODEL_ERROR"}`);
  }
}

const MODEL_FAILURES = new Map([
  ["AccessDeniedException", "ACCESS_DENIED"],
  ["InternalServerException", "INTERNAL_ERROR"],
  ["ThrottlingException", "THROTTLING"],
  ["ModelTimeoutException", "MODEL_TIMEOUT"],
  ["TimeoutError", "MODEL_TIMEOUT"],
  ["ResourceNotFoundException", "RESOURCE_NOT_FOUND"],
  ["ModelNotReadyException", "MODEL_NOT_READY"],
  ["ServiceUnavailableException", "SERVICE_UNAVAILABLE"],
  ["ValidationException", "VALIDATION_EXCEPTION"],
]);

function fail({ db }: Context, id: string, failure: string): void {
  db.run("UPDATE jobs SET due = NULL, failure = ? WHERE id = ?", failure, id);
}

function failureOf({ conditions }: Context, { content }: Source): string | undefined {
  if (conditions.strike("extraction")) return "CUSTOM_MODEL_BEDROCK_INTERNAL_ERROR";
  const tokens = messagesOf(content).reduce((sum, { text }) => sum + tokensIn(text), 0);
  return conditions.mayExtract(tokens) ? undefined : "LTM_RATE_EXCEEDED";
}

function messagesOf({ payload }: Content): Message[] {
  return payload.flatMap(({ conversational, json }): Message | [] => {
    if (conversational) return { role: conversational.role, text: conversational.content.text };
    return json ? { role: "OTHER", text: JSON.stringify(json.content) } : [];
  });
}

function requestOf({ memory, strategy, content }: Source): ExtractionRequest {
  const reading = memory.strategies.filter((one) => namespaceFor(one.template, one, content) !== undefined);
  const steps = Object.entries(strategy.overrides ?? {}).filter(([, step]) => step);
  return {
    kind: strategy.kind as ExtractionRequest["kind"],
    kinds: reading.map(({ kind }) => kind),
    messages: messagesOf(content),
    prompts: Object.fromEntries(steps.map(([name, step]) => [name, step.appendToPrompt])),
  };
}
