// Explaining a wrong program, against building a right one and running 100 tests in turn.
import assert from "node:assert/strict";
import fs from "node:fs";

import { milliseconds, printHeading, printRow, seconds, shell } from "./measure.mjs";
import { recipeFor, rightProgram } from "./programs.mjs";

const slips = [
  ["14499", "stamp.cpp", "g[r][c] = 0;", ""],
  ["23288", "score.cpp", "memset(vis, 0, sizeof vis);", ""],
  ["23288", "score.cpp", "(dir + 3) % 4", "(dir - 1) % 4"],
  ["23288", "score.cpp", "dice[4] = o[0]", "dice[4] = o[1]"],
  ["14499", "stamp.java", "{3, 2, 0, 1, 4, 5}", "{3, 2, 0, 1, 5, 4}"],
  ["23288", "score.java", "nr >= n || nc >= m", "nr >= n || nc >= n"],
  ["14499", "stamp.py", "n, m, x, y, k", "n, m, y, x, k"],
  ["23288", "score.py", "(1, 5, 2, 3, 0, 4)", "(1, 5, 3, 3, 0, 2)"],
  ["23288", "score.py", "total +=", "total ="],
  ["14499", "stamp.js", "ny >= M", "ny > M"],
  // No small edit mends this, so the whole exchange is written again.
  ["14499", "stamp.cpp", "down = g[r][c]", 'down = "0123456777"[g[r][c]] - 48'],
];

export function compareWithAPlainJudge() {
  printHeading("Program", "Mistake", "Mended", "100 tests, ms", "`check`, ms", "Times as long");
  for (const [problem, name, from, to] of slips) {
    shell(
      `for seed in $(seq 100); do ./dicegrid gen --problem ${problem} --seed $seed > $seed.in; done`,
    );
    const { file, build, run } = recipeFor(name);
    const right = rightProgram(name);
    fs.writeFileSync(file, right);
    fs.writeFileSync(name, right.replace(from, to));

    // With no --problem, so the time includes telling the problem.
    const check = `./dicegrid check ${name} --reveal fix --json > report; test $? = 1`;
    const [plain, ours] = seconds(
      [`${build} && for f in [0-9]*.in; do ${run} < $f; done`, check],
      // A compiler's time varies by more than what is measured here.
      name.endsWith(".cpp") ? 7 : 3,
    );
    const { mistakes, fix, lines } = JSON.parse(fs.readFileSync("report", "utf8"));
    assert.notEqual(lines.length, 0, `${name} got no line`);
    const times = [plain, ours].map(milliseconds);
    printRow(
      name,
      mistakes[0]?.id ?? "none named",
      fix ? "yes" : "no",
      ...times,
      (ours / plain).toFixed(2),
    );
  }
}
