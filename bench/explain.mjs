// Explaining a wrong program, against building a right one and running 100 tests in turn.
import assert from "node:assert/strict";
import fs from "node:fs";

import { milliseconds, printHeading, printRow, root, seconds, shell } from "./measure.mjs";

/** For each language: its file's name, how a judge builds it, and how a judge runs it. */
const recipes = () => ({
  cpp: ["main.cpp", "g++ -O2 -std=gnu++17 main.cpp -o main", "./main"],
  java: ["Main.java", "javac Main.java", "java -Xss512m -XX:+UseSerialGC Main"],
  // A version manager's launcher would slow the baseline unfairly.
  py: [
    "main.py",
    ":",
    `'${shell("python3 -c 'import sys; print(sys.executable)'").trim()}' main.py`,
  ],
});

const slips = [
  ["14499", "stamp.cpp", "g[r][c] = 0;", ""],
  ["23288", "score.cpp", "memset(vis, 0, sizeof vis);", ""],
  ["23288", "score.cpp", "(dir + 3) % 4", "(dir - 1) % 4"],
  ["23288", "score.cpp", "dice[4] = o[0]", "dice[4] = o[1]"],
  ["14499", "stamp.java", "{3, 2, 0, 1, 4, 5}", "{3, 2, 0, 1, 5, 4}"],
  ["23288", "score.java", "nr >= n || nc >= m", "nr >= n || nc >= n"],
  ["14499", "stamp.py", "n, m, x, y, k", "n, m, y, x, k"],
  ["23288", "score.py", "(1, 5, 2, 3, 0, 4)", "(1, 5, 3, 3, 0, 2)"],
];

export function compareWithAPlainJudge() {
  printHeading("Program", "Mistake", "Runs", "100 tests, ms", "`check`, ms", "Times as long");
  for (const [problem, name, from, to] of slips) {
    shell(
      `for seed in $(seq 100); do ./dicegrid gen --problem ${problem} --seed $seed > $seed.in; done`,
    );
    const [file, build, run] = recipes()[name.split(".")[1]];
    const right = fs.readFileSync(`${root}/tests/programs/${name}`, "utf8");
    fs.writeFileSync(file, right);
    fs.writeFileSync(name, right.replace(from, to));

    // With no --problem, so the time includes telling the problem.
    const check = `./dicegrid check ${name} --json > report; test $? = 1`;
    const [plain, ours] = seconds([`${build} && for f in *.in; do ${run} < $f; done`, check], 3);
    const { mistakes, runs } = JSON.parse(fs.readFileSync("report", "utf8"));
    assert.equal(mistakes.length, 1, `${name} got no name`);
    const times = [plain, ours].map(milliseconds);
    printRow(name, mistakes[0].id, runs, ...times, (ours / plain).toFixed(2));
  }
}
