import { computed, effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { PlannerApi } from "../../engine/planner.worker.js";
import type { Replayed } from "../../engine/replay.js";
import type { Spawned } from "../../engine/spawn.js";
import type { Subject } from "../../engine/texts.js";
import { spawnPlanner } from "../../engine/workers.js";
import { view } from "../../navigation.js";
import { agent, subject } from "../../policies.js";
import { followScene } from "../turn/state.js";

/** Up to this size, a replay follows each edit by itself. */
const LIVE_BYTES = 2_000_000;

export interface Run {
  files: File[];
  size: number;
  subject: Subject;
  agent: string;
  /** Each run has a worker of its own, so that stopping it is immediate and frees all that it read. */
  worker: Spawned<PlannerApi>;
  result?: Replayed;
  error?: Error;
}

export const run = signal<Run>();
export const bytesRead = signal(0);
export const isOutdated = computed(
  () => run.value !== undefined && (run.value.subject !== subject.value || run.value.agent !== agent.value),
);

export function clearReplay(): void {
  run.peek()?.worker.stop();
  run.value = undefined;
}

export async function startReplay(files: File[]): Promise<void> {
  const policy = subject.peek();
  if (!policy || files.length === 0) return;
  run.peek()?.worker.stop();
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const started: Run = { files, size, subject: policy, agent: agent.peek(), worker: spawnPlanner() };
  bytesRead.value = 0;
  run.value = started;
  const onProgress = proxy((bytes: number): void => {
    if (run.peek() === started) bytesRead.value = bytes;
  });
  const ending = await started.worker
    .call((api) => api.runReplay(policy, started.agent, files, onProgress))
    .then(
      (result) => ({ result }),
      (error) => ({ error }),
    );
  if (run.peek() === started) run.value = { ...started, ...ending };
}

export async function followExample(key: string, index: number): Promise<void> {
  const scene = await run.value?.worker.call((api) => api.exampleAt(key, index));
  if (scene) followScene(scene);
}

effect(() => {
  const last = run.value;
  if (view.value === "replay" && isOutdated.value && last && last.size <= LIVE_BYTES) void startReplay(last.files);
});
