// Folders, and the table of their results.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { dicegrid, jsonLines, newFolder, program, refused, writeFile } from "./support.mjs";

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
  for (const row of rows) assert.equal(row.match(/(?<!\\)\|/g).length, 8, row);
  assert.match(
    table,
    /^\| 회원13\/14499 a\\\|b \\<i\\>\\\*x\\\*\.c \| 14499 \| Wrong answer \| .+ \| 21 \| {2}\| [\d /]+ \|$/m,
  );
  assert.ok(rows.includes("| 회원14/14499.c | 14499 | Compile error |  | 3 |  |  |"), table);
  assert.equal(
    totals,
    "15 solutions: Accepted 12; Wrong answer 1; Compile error 1; Not judged 1\n",
  );
});

test("a folder with no solution is an error", () => {
  refused(
    ["check", path.dirname(writeFile("1000.py", ""))],
    /of its 1 file, none is a source file/,
  );
});

const group = newFolder();
writeFile("a/14499.py", program("stamp.py", ["continue", "break"]), group);
writeFile(`b/${"주사위 굴리기 2".normalize("NFD")}.py`, program("score.py"), group);
writeFile("c/dice.py", program("stamp.py"), group);
const inGroup = (...args) => dicegrid(["check", ".", ...args], { cwd: group });

test("with --reveal input the table gives the failing input, and spoils nothing", () => {
  const rows = inGroup("--summary", "--reveal", "input").stdout.split("\n");
  assert.equal(rows[0], "| File | Problem | Verdict | Failing input | Notes |");
  assert.match(rows[2], /^\| a\/14499\.py \| 14499 \| Wrong answer \| [\d /]+ \| {2}\|$/);
});

test("--problem chooses a folder's solutions, under a decomposed title too", () => {
  const reports = jsonLines(inGroup("--problem", "23288", "--json").stdout);
  assert.deepEqual(
    reports.map(({ solution, verdict }) => [solution[0], verdict]),
    [["b", "accepted"]],
  );
});

test("--list-skipped names the sources that were passed over", () => {
  assert.match(inGroup("--list-skipped", "--reveal", "input").stderr, /c\/dice\.py/);
});
