import { parentPort, workerData } from "node:worker_threads";
import { createMemory } from "@memwarden/core";
import { load, runShare, type Share } from "./share.js";

const share: Share = workerData;
parentPort?.postMessage(await runShare(await load(share.path), share, createMemory));
