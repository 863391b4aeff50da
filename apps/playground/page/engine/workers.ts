import type { CheckerApi } from "./checker.worker.js";
import checkerUrl from "./checker.worker.js?worker&url";
import type { PlannerApi } from "./planner.worker.js";
import plannerUrl from "./planner.worker.js?worker&url";
import { type Spawned, spawn } from "./spawn.js";

export function spawnPlanner(): Spawned<PlannerApi> {
  return spawn(plannerUrl);
}

/** Apart from the planner, so that diagnostics wait neither for the lexicons nor for a long comparison. */
export const checker = spawn<CheckerApi>(checkerUrl);
export const planner = spawnPlanner();
