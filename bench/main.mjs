// Prints the tables of docs/performance.md.
import { measureAccuracy } from "./accuracy.mjs";
import { compareWithOneRun } from "./check.mjs";
import { compareWithAPlainJudge } from "./explain.mjs";
import { enterScratchFolder } from "./measure.mjs";
import { compareWithPlainSolutions, measureScaling } from "./solve.mjs";
import { growTheSource } from "./sources.mjs";
import { measureStages } from "./stages.mjs";

const parts = new Map([
  ["solve", compareWithPlainSolutions],
  ["scaling", () => [measureScaling, growTheSource].forEach((part) => part())],
  ["check", compareWithOneRun],
  ["explain", compareWithAPlainJudge],
  ["web", async () => (await import("./web.mjs")).compareThePage()],
]);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()].slice(0, -1);
if (!["accuracy", "stages"].includes(wanted[0]) && !wanted.every((name) => parts.has(name))) {
  console.error(`usage: scripts/bench [${[...parts.keys()].join("|")}]...`);
  console.error("       scripts/bench accuracy [slips|claims|own|seeded|FOLDER]...");
  console.error("       scripts/bench stages FOLDER [OTHER_BUILD]");
  process.exit(2);
}

enterScratchFolder();
if (wanted[0] === "accuracy") measureAccuracy(wanted.slice(1));
else if (wanted[0] === "stages") measureStages(wanted[1], wanted[2]);
else for (const name of wanted) await parts.get(name)();
