// When the verdict, the checklist and the whole report come, on a folder of wrong programs.
import { spawnSync } from "node:child_process";
import fs from "node:fs";

import { programsIn } from "../tests/e2e/labelled.mjs";
import { median, printHeading, printRow } from "./measure.mjs";

function secondsFor(binary, { name, problem }, level) {
  const started = performance.now();
  spawnSync(binary, ["check", name, "--problem", problem, "--reveal", level], { stdio: "ignore" });
  return (performance.now() - started) / 1000;
}

/**
 * `other` is the path of another build, such as a release, to run in turn with this one. Each
 * program's own seconds go to stderr.
 */
export function measureStages(folder, other) {
  const stages = [
    ["The verdict", "./dicegrid", "input", []],
    ["The checklist", "./dicegrid", "mistake", []],
    ["The whole report", "./dicegrid", "line", []],
    ...(other ? [["The other build's whole report", other, "line", []]] : []),
  ];
  for (const program of programsIn(folder)) {
    fs.writeFileSync(program.name, program.source);
    for (const [, binary, level, times] of stages) times.push(secondsFor(binary, program, level));
    console.error(program.name, ...stages.map(([, , , times]) => times.at(-1).toFixed(2)));
  }
  printHeading("Until", "Median, s", "Slowest, s");
  for (const [title, , , times] of stages) {
    printRow(title, median(times).toFixed(2), Math.max(...times).toFixed(2));
  }
}
