// Prints the tables of docs/performance.md.
import { measureAccuracy } from "./accuracy.mjs";
import { compareWithOneRun } from "./check.mjs";
import { compareWithAPlainJudge } from "./explain.mjs";
import { enterScratchFolder } from "./measure.mjs";
import { compareWithPlainSolutions, measureScaling } from "./solve.mjs";
import { growTheSource } from "./sources.mjs";

const parts = new Map([
  ["solve", compareWithPlainSolutions],
  ["scaling", () => [measureScaling, growTheSource].forEach((part) => part())],
  ["check", compareWithOneRun],
  ["explain", compareWithAPlainJudge],
  ["web", async () => (await import("./web.mjs")).compareThePage()],
]);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()].slice(0, -1);
if (wanted[0] !== "accuracy" && !wanted.every((name) => parts.has(name))) {
  console.error(`usage: scripts/bench [${[...parts.keys()].join("|")}]...`);
  console.error("       scripts/bench accuracy [slips|claims|own|seeded|FOLDER]...");
  process.exit(2);
}

enterScratchFolder();
if (wanted[0] === "accuracy") measureAccuracy(wanted.slice(1));
else for (const name of wanted) await parts.get(name)();
