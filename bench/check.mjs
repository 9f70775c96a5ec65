// How long `check` keeps a learner waiting for a right program.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";

import { median, milliseconds, printHeading, printRow, seconds, shell } from "./measure.mjs";
import { recipeFor, rightProgram } from "./programs.mjs";

const ROUNDS = 9;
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
  return median(times);
}

/** The seconds until the verdict shows, on a terminal, since progress can tell it first. */
async function secondsToVerdict(file) {
  const started = performance.now();
  const judge = spawn("script", ["-qc", `./dicegrid check ${file} --lang en`, "/dev/null"], {
    env: { ...process.env, TERM: "xterm" },
  });
  let time;
  judge.stdout.on("data", (text) => {
    if (!/Accepted|Wrong answer|passed every test/.test(text) || time) return;
    time = (performance.now() - started) / 1000;
    judge.stdin.write("\x03");
  });
  judge.stdin.on("error", () => {});
  await once(judge, "close");
  return time;
}

/** The median of each. They take turns, so that a busy spell on the machine slows both. */
async function inTurns(first, second) {
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    times[0].push(await first());
    times[1].push(await second());
  }
  return times.map(median);
}

export async function compareWithOneRun() {
  printHeading("A right 14499 program", "Built and run once, ms", "`check`, ms", "Times as long");
  shell("./dicegrid gen --problem 14499 > one.in");
  for (const [language, name] of [
    ["Python", "stamp.py"],
    ["JavaScript", "stamp.js"],
    ["Java", "stamp.java"],
    ["C++ with `bits/stdc++.h`", "stamp.cpp"],
  ]) {
    const { file, build, run } = recipeFor(name);
    fs.writeFileSync(file, rightProgram(name));
    const baseline = `${build} && ${run} < one.in`;
    const [plain, ours] = seconds([baseline, `./dicegrid check ${file}`], ROUNDS);
    printTimes(language, plain, ours);
    if (!name.endsWith(".cpp")) continue;
    printTimes(
      "The same, until the verdict shows",
      ...(await inTurns(
        () => seconds([baseline], 1)[0],
        () => secondsToVerdict(file),
      )),
    );
    printTimes("The same, saved again under `--watch`", plain, await secondsUnderWatch(file));
  }

  printHeading("Until the verdict shows", "Right, ms", "Wrong, ms", "Times as long");
  for (const [name, from, to] of [
    ["stamp.py", "board[x][y] = 0", "pass"],
    ["stamp.js", "ny >= M", "ny > M"],
    ["stamp.java", "map[r][c] = 0;", ""],
    ["stamp.cpp", "g[r][c] = 0;", ""],
  ]) {
    fs.writeFileSync(name, rightProgram(name).replace(from, to));
    printTimes(
      name,
      ...(await inTurns(
        () => secondsToVerdict(recipeFor(name).file),
        () => secondsToVerdict(name),
      )),
    );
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
