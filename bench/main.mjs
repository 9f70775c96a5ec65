// Prints the tables of docs/performance.md.
import { compareWithOneRun } from "./check.mjs";
import { compareWithAPlainJudge } from "./explain.mjs";
import { enterScratchFolder } from "./measure.mjs";
import { compareWithPlainSolutions, measureScaling } from "./solve.mjs";

const parts = new Map([
  ["solve", compareWithPlainSolutions],
  ["scaling", measureScaling],
  ["check", compareWithOneRun],
  ["explain", compareWithAPlainJudge],
  ["web", async () => (await import("./web.mjs")).compareThePage()],
]);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()].slice(0, -1);
if (!wanted.every((name) => parts.has(name))) {
  console.error(`usage: scripts/bench [${[...parts.keys()].join("|")}]...`);
  process.exit(2);
}

enterScratchFolder();
for (const name of wanted) await parts.get(name)();
