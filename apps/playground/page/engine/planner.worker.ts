import { expose } from "comlink";
import { access } from "./access.js";
import { compare } from "./compare.js";
import { follow, testCase } from "./follow.js";
import { exampleAt, runReplay } from "./replay.js";

const api = { access, compare, follow, testCase, runReplay, exampleAt };
export type PlannerApi = typeof api;
expose(api);
