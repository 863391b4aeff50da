// node one-pass.mjs CONTESTANT FOLDER: prints the CPU microseconds of one pass over each set, after its first 50 rows.
import { CONTESTANTS } from "./contestants.mjs";
import { readSets } from "./score.mjs";

const [name, folder] = process.argv.slice(2);
const work = CONTESTANTS[name];
let total = 0;
for (const { rows } of readSets(folder)) {
  for (const { text } of rows.slice(0, 50)) work(text);
  const before = process.cpuUsage();
  for (const { text } of rows) work(text);
  const { user, system } = process.cpuUsage(before);
  total += user + system;
}
console.log(total);
