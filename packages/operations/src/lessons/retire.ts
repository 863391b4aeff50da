import { applyChanges, type Change } from "../checks/apply.js";
import { OperationError } from "../errors.js";
import type { Site } from "../site.js";
import { retiredNamespace } from "./identity.js";
import { findLesson, type Lesson } from "./list.js";
import { activeRecords, type PoolRecord, retiredLessons, retiredRecords } from "./pool.js";

export interface LessonMove {
  lesson: Lesson;
  reflections: number;
  /** Episodes that repeat the lesson, and would otherwise go on teaching it. */
  episodes: number;
}

/** Moves a lesson to a namespace that no recall reads. Nothing is deleted, so reflection can't start it afresh. */
export async function retireLesson(site: Site, id: string, dryRun: boolean): Promise<LessonMove> {
  const lesson = await findLesson(site, id);
  const entries: PoolRecord[] = [];
  for await (const entry of activeRecords(site)) if (entry.lessons.includes(lesson.id)) entries.push(entry);
  if (!dryRun) await move(site, "retire", entries, ({ record }) => retiredNamespace(site, record));
  return summaryOf(lesson, entries);
}

export async function reinstateLesson(site: Site, id: string): Promise<LessonMove> {
  const lesson = await findLesson(site, id);
  const stillRetired = await retiredLessons(site);
  stillRetired.delete(lesson.id);
  const entries: PoolRecord[] = [];
  for await (const entry of retiredRecords(site)) {
    const { lessons } = entry;
    if (lessons.includes(lesson.id) && !lessons.some((other) => stillRetired.has(other))) entries.push(entry);
  }
  await move(site, "reinstate", entries, ({ retiredFrom }) => retiredFrom as string);
  return summaryOf(lesson, entries);
}

function move(site: Site, operation: string, entries: PoolRecord[], to: (entry: PoolRecord) => string): Promise<void> {
  const changes = entries.map(
    (entry): Change => ({ record: entry.record, fix: { action: "update", moveTo: to(entry) } }),
  );
  const counts = { moved: 0, failed: 0 };
  return site.audited({ operation, actor: site.sharedActor, counts }, async () => {
    const errors = (await applyChanges(site, changes)).filter((error) => error !== undefined);
    Object.assign(counts, { moved: changes.length - errors.length, failed: errors.length });
    if (errors.length === 0) return;
    const message = `${errors.length} of ${changes.length} records were not moved: ${errors[0]}. Run it again.`;
    throw new OperationError("store_refused", message);
  });
}

function summaryOf(lesson: Lesson, entries: PoolRecord[]): LessonMove {
  const reflections = entries.filter(({ type }) => type === "reflection").length;
  return { lesson, reflections, episodes: entries.length - reflections };
}
