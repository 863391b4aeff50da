import type { Turn } from "@memwarden/gates";
import { batch, computed, effect, signal } from "@preact/signals";
import { derive } from "../../derive.js";
import type { Followed, Scene } from "../../engine/follow.js";
import { planner } from "../../engine/workers.js";
import { goTo, view } from "../../navigation.js";
import { agent, chosenAgent, chosenFile, outline, subject } from "../../policies.js";
import { language } from "../../preferences.js";
import { type Sample, samplesFor } from "../../samples/index.js";

export const samples = computed(() => samplesFor(language.value, outline.value?.tools));
/** A turn that was typed or brought from another view. It outlives a look at the samples. */
export const own = signal<Omit<Scene, "agent">>();
export const picked = signal<number | "own">(0);

effect(() => {
  chosenFile.value;
  if (picked.peek() !== "own") picked.value = 0;
});

export const sample = computed(() =>
  picked.value === "own" ? undefined : ((samples.value[picked.value] ?? samples.value[0]) as Sample),
);

export const scene = computed<Scene>(() => {
  const shown = sample.value ? { turn: { delivered: true, ...sample.value.turn } } : own.value;
  return { ...(shown as Omit<Scene, "agent">), agent: agent.value };
});

export const followed = derive<Followed>(() => {
  const [policy, shown] = [subject.value, scene.value];
  if (!policy || view.value !== "turn") return undefined;
  return () => planner.call((api) => api.follow(policy, shown));
});

export function editTurn(changes: Partial<Turn>): void {
  batch(() => {
    own.value = { ...scene.value, turn: { ...scene.value.turn, ...changes } };
    picked.value = "own";
  });
}

export function followScene(shown: Scene): void {
  batch(() => {
    own.value = shown;
    picked.value = "own";
    chosenAgent.value = shown.agent;
    goTo("turn");
  });
}
