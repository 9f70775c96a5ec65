// How long `check` keeps a learner waiting for a right program.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";

import { milliseconds, printHeading, printRow, seconds, shell } from "./measure.mjs";
import { recipeFor, rightProgram } from "./programs.mjs";

const ROUNDS = 7;
const printTimes = (name, plain, ours) =>
  printRow(name, milliseconds(plain), milliseconds(ours), (ours / plain).toFixed(2));

/** The median seconds from a save to its report. */
async function secondsUnderWatch(file) {
  const watcher = spawn("./dicegrid", ["check", file, "--watch", "--lang", "en"]);
  const report = () =>
    new Promise((resolve) => {
      const hear = (text) => String(text).includes("Waiting for") && resolve();
      for (const stream of [watcher.stdout, watcher.stderr])
        stream.removeAllListeners("data").on("data", hear);
    });
  await report();
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    // A learner edits for a while, and the header is compiled meanwhile.
    shell(round === 0 ? "sleep 10" : "sleep 1");
    const started = performance.now();
    fs.appendFileSync(file, "\n");
    await report();
    times.push((performance.now() - started) / 1000);
  }
  watcher.kill("SIGINT");
  await once(watcher, "exit");
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

export async function compareWithOneRun() {
  printHeading("A right 14499 program", "Built and run once, ms", "`check`, ms", "Times as long");
  shell("./dicegrid gen --problem 14499 > one.in");
  for (const [language, name] of [
    ["Python", "stamp.py"],
    ["Java", "stamp.java"],
    ["C++ with `bits/stdc++.h`", "stamp.cpp"],
  ]) {
    const { file, build, run } = recipeFor(name);
    fs.writeFileSync(file, rightProgram(name));
    const [plain, ours] = seconds(
      [`${build} && ${run} < one.in`, `./dicegrid check ${file}`],
      ROUNDS,
    );
    printTimes(language, plain, ours);
    if (name.endsWith(".cpp"))
      printTimes("The same, saved again under `--watch`", plain, await secondsUnderWatch(file));
  }

  printHeading("A folder of C and Python", "6 files, ms", "60 files, ms", "Times as long");
  for (const count of [6, 60]) {
    fs.mkdirSync(`group-${count}`);
    for (let at = 0; at < count; at++) {
      const name = ["stamp.c", "stamp.py"][at % 2];
      fs.writeFileSync(`group-${count}/14499-${at}-${name}`, rightProgram(name));
    }
  }
  printTimes(
    "`--summary`",
    ...seconds(
      [6, 60].map((count) => `./dicegrid check group-${count} --summary`),
      1,
    ),
  );
}
