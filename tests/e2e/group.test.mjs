// Folders, the summary and --watch.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import {
  binary,
  dicegrid,
  environment,
  newFolder,
  program,
  refused,
  writeFile,
} from "./support.mjs";

test("a study group's folder gives a row for each member", () => {
  const cwd = newFolder();
  const add = (name, text) => writeFile(name, text, cwd);
  for (let member = 1; member <= 4; member++) {
    add(
      `회원${member}/백준/Gold/14499.\u2005주사위\u2005굴리기/주사위\u2005굴리기.c`,
      program("stamp.c"),
    );
    add(`회원${member + 4}/주사위 굴리기 2.py`, program("score.py"));
    add(
      `회원${member + 8}/240101/정육면체 한번 더 굴리기/cube-rounding-again.js`,
      program("codetree.js"),
    );
  }
  add("회원13/14499 a|b <i>*x*.c", program("stamp.c", ["&x, &y", "&y, &x"]));
  add("회원14/14499.c", "\n\nint main( {");
  add("회원15/14499.kt", "fun main() {}");
  add("회원1/백준/Gold/14499.\u2005주사위\u2005굴리기/README.md", "# 문제");
  add("회원1/1000.py", "print(1)");
  add(".git/14499.py", "");

  const result = dicegrid(["check", ".", "--summary"], { cwd });
  assert.equal(result.status, 2);
  assert.match(result.stderr, /found 15 solutions, and passed over 2 other files/);
  const [table, totals] = result.stdout.split("\n\n");
  const rows = table.split("\n").slice(2);
  assert.equal(rows.length, 15);
  for (const row of rows) assert.equal(row.match(/(?<!\\)\|/g).length, 6, row);
  assert.ok(
    rows.includes(
      "| 회원13/14499 a\\|b \\<i\\>\\*x\\*.c | 14499 | Wrong answer | start-swapped | 21 |",
    ),
    table,
  );
  assert.ok(rows.includes("| 회원14/14499.c | 14499 | Compile error |  | 3 |"), table);
  assert.equal(
    totals,
    "15 solutions: Accepted 12, Wrong answer 1, Compile error 1, Not judged 1\n",
  );
});

test("a folder with no solution is an error", () => {
  refused(
    ["check", path.dirname(writeFile("1000.py", ""))],
    /of its 1 file, none is a source file/,
  );
});

test("--watch checks each save, says when the last input is right, and leaves nothing", async () => {
  const inCpp = (...edits) =>
    program(
      "stamp.cpp",
      ["#include <iostream>\n#include <vector>", "#include <bits/stdc++.h>"],
      ...edits,
    );
  const file = writeFile("14499.cpp", inCpp([" g[r][c] = 0;", ""]));
  const [scratch, GROUP] = [newFolder(), writeFile("group", "")];
  const judge = spawn(binary, ["check", file, "--watch", "--time-limit", "100"], {
    env: environment({ TMPDIR: scratch, GROUP }),
  });
  const ended = once(judge, "exit");
  let said = "";
  for (const stream of [judge.stdout, judge.stderr]) stream.on("data", (text) => (said += text));
  const until = async (holds) => {
    while (!holds() && judge.exitCode === null) await sleep(20);
  };
  const nextReport = async () => {
    await until(() => said.includes("Waiting for the next save"));
    const report = said;
    said = "";
    return report;
  };
  try {
    assert.match(await nextReport(), /cell-not-cleared/);
    fs.writeFileSync(file, inCpp([" g[r][c] = 0;", " "]));
    assert.match(await nextReport(), /failed last time still fails[^]*cell-not-cleared/);
    fs.renameSync(writeFile("draft", inCpp()), file);
    assert.match(await nextReport(), /Accepted[^]*failed last time is now right/);

    const spins = 'ofstream(getenv("GROUP")) << getpid(); for (volatile int i;;) i = 0; int N,';
    fs.writeFileSync(file, inCpp(["int N,", spins], ["using", "#include <unistd.h>\nusing"]));
    await until(() => fs.readFileSync(GROUP, "utf8") !== "");
  } finally {
    judge.kill("SIGINT");
  }
  assert.deepEqual(await ended, [null, "SIGINT"]);
  assert.throws(() => process.kill(-Number(fs.readFileSync(GROUP, "utf8")), 0), { code: "ESRCH" });
  assert.deepEqual(fs.readdirSync(scratch), []);
});
