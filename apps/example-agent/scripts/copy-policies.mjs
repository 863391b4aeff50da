// The demo runs on the repository's own policies, and must find them once it is installed elsewhere.
import { cpSync, rmSync } from "node:fs";

rmSync("dist/policies", { recursive: true, force: true });
cpSync("../../policies", "dist/policies", { recursive: true, filter: (path) => !path.endsWith(".test.yaml") });
