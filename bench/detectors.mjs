// Scores each detector on its held-out set. Don't tune on those sets: write new examples for that.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const SETS_OF_SCORER = {
  wording: ["stale", "requests", "changes"],
  forgetting: ["forgetting"],
  topics: ["topics"],
  secrets: ["secrets"],
  notes: ["notes"],
};

for (const [scorer, sets] of Object.entries(SETS_OF_SCORER)) {
  execFileSync(process.execPath, [`${scorer}.mjs`, ...sets.map((name) => `sets/${name}.jsonl`)], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    stdio: "inherit",
  });
}
