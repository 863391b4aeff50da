import type { Context } from "../context.js";
import {
  type Content,
  keptBy,
  type Memory,
  RECORD_TYPE,
  type Strategy,
  SYSTEM_PREFIX,
  strictKeysOf,
} from "../model.js";
import { createRecord, deleteRecord, findRecord, rewriteRecord } from "../storage/records.js";
import { namespaceFor } from "../templates.js";
import { fingerprintOf, fingerprintOfRecord } from "./fingerprint.js";
import { textOf } from "./formats.js";
import { reflectionText, withEpisode } from "./reflections.js";
import type { Extracted, Lesson } from "./types.js";

/** One write, as one strategy of one Memory sees it. */
export interface Source {
  memory: Memory;
  strategy: Strategy;
  content: Content;
}

const ASSESSMENTS = { Yes: "SUCCESS", Partially: "PARTIAL", No: "FAILURE" };

/** Stores what was extracted. What is already known is refreshed, not repeated. */
export function consolidate(context: Context, source: Source, items: Extracted[]): void {
  const { memory, strategy, content } = source;
  const namespace = namespaceFor(strategy.template, strategy, content);
  if (namespace === undefined) return;
  for (const item of items) {
    const metadata = keptBy(strategy, content.metadata);
    if ("episode" in item) {
      metadata[`${SYSTEM_PREFIX}episode-assessment`] = { stringValue: ASSESSMENTS[item.episode.assessment] };
    }
    const { timestamp } = content;
    const draft = {
      content: { text: textOf(item) },
      memoryStrategyId: strategy.id,
      namespaces: [namespace],
      timestamp,
      metadata,
    };
    const fingerprint = fingerprintOfRecord(memory, draft);
    const known = fingerprint && findRecord(context.db, memory.id, "fingerprint", fingerprint);
    if (known) {
      const record = { ...known.record, timestamp, metadata: { ...known.record.metadata, ...metadata } };
      rewriteRecord(context, memory, { ...known, record, expiryDays: strategy.expiryDays });
    } else
      createRecord(context, memory, draft, { actor: content.actorId, fingerprint, expiryDays: strategy.expiryDays });
    if ("episode" in item) for (const lesson of item.episode.lessons) reflect(context, source, lesson);
  }
}

function reflect(context: Context, { memory, strategy, content }: Source, lesson: Lesson): void {
  const { reflection } = strategy;
  const namespace = reflection && namespaceFor(reflection.template, strategy, content);
  if (!reflection || !namespace) return;
  const fingerprint = fingerprintOf(strategy, namespace, content.metadata ?? {}, lesson.title.toLowerCase());
  const known = findRecord(context.db, memory.id, "fingerprint", fingerprint);
  const support = withEpisode(known?.support, lesson);

  const labels = keptBy(reflection, content.metadata);
  if (!context.conditions.switches.reflectionKeys) for (const key of strictKeysOf(reflection)) delete labels[key];
  const draft = {
    content: { text: reflectionText(lesson, support) },
    memoryStrategyId: strategy.id,
    // An operator may have moved or labelled it, and new support must not undo that.
    namespaces: known?.record.namespaces ?? [namespace],
    timestamp: content.timestamp,
    metadata: { ...known?.record.metadata, ...labels, [RECORD_TYPE]: { stringValue: "REFLECTION" } },
  };
  // As in the service, a changed record is a delete and a create.
  if (known) deleteRecord(context, memory, known);
  createRecord(context, memory, draft, {
    actor: content.actorId,
    fingerprint,
    support,
    expiryDays: strategy.expiryDays,
  });
}
