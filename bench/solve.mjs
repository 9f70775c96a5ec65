// solve against the plain solutions in examples/, and against itself on ten times the input.
import assert from "node:assert/strict";
import fs from "node:fs";

import { board, commands, patterns } from "./inputs.mjs";
import {
  milliseconds,
  peakMebibytes,
  printHeading,
  printRow,
  root,
  seconds,
  shell,
} from "./measure.mjs";

const solve = "./dicegrid solve < input";

export function compareWithPlainSolutions() {
  for (const problem of ["14499", "23288"]) {
    fs.copyFileSync(`${root}/examples/${problem}.cpp`, "plain.cpp");
    shell(`g++ -O2 -std=gnu++17 plain.cpp -o plain-${problem}`);
  }
  const large = (name, end) => board(patterns[name], 5000, end);
  const workloads = [
    ["14499", "20 × 20, 50 million commands", commands(5e7)],
    ...Object.keys(patterns).map((name) => ["23288", `5,000 × 5,000, ${name}`, large(name)]),
    ["23288", "random, CRLF", large("random", "\r\n")],
    ["23288", "random, trailing spaces", large("random", " \n")],
    ["23288", "random, through a pipe", large("random"), { piped: true }],
    ["14499", "the judge's size", commands(1000), { runs: 200 }],
  ];

  printHeading("Workload", "Plain, ms", "dicegrid, ms", "`wc -l`, ms", "Times as fast", "Peak MiB");
  for (const [problem, name, write, { piped = false, runs = 1 } = {}] of workloads) {
    write("input");
    const lines = [`./plain-${problem}`, "./dicegrid solve", "wc -l"].map((program) =>
      piped ? `cat input | ${program}` : `${program} < input`,
    );
    const [expected, actual] = lines.slice(0, 2).map((line) => shell(`${line} | sha256sum`));
    assert.equal(actual, expected, `the outputs differ on ${name}`);
    const [plain, ours, floor] = seconds(lines, 7, runs);
    const times = [plain, ours, floor].map(milliseconds);
    printRow(`${problem}, ${name}`, ...times, (plain / ours).toFixed(1), peakMebibytes(solve));
  }
}

export function measureScaling() {
  const workloads = [
    ["14499, 10^7 to 10^8 commands", commands(1e7), commands(1e8)],
    ...Object.entries(patterns).map(([name, pattern]) => [
      `23288, 10^7 to 10^8 cells, ${name}`,
      board(pattern, 3162),
      board(pattern, 10_000),
    ]),
  ];

  printHeading("Workload", "ms", "Times as long", "Peak MiB");
  for (const [name, ...sizes] of workloads) {
    const [small, large] = sizes.map((write) => {
      write("input");
      return { time: seconds([solve], 9)[0], peak: peakMebibytes(solve) };
    });
    const times = `${milliseconds(small.time)} to ${milliseconds(large.time)}`;
    printRow(name, times, (large.time / small.time).toFixed(1), `${small.peak} to ${large.peak}`);
  }
}
