// The oldest and newest compilers that learners have. .ci/run installs them and names their folders.
import assert from "node:assert/strict";
import test from "node:test";

import { check, ids, program } from "../e2e/support.mjs";
import { must } from "./support.mjs";

const on = (folder) => ({
  PATH: `${process.env[folder]}/bin:${process.env.PATH}`,
  FORCE_COLOR: "0",
});
const major = (command, folder) =>
  Number(must("sh", ["-c", `${command} 2>&1`], { env: on(folder) }).match(/\d+(\.\d+)?/)[0]);

test("they are the versions that they are meant to be", () => {
  assert.ok(major("gcc -dumpversion", "NEWEST") >= 14 && major("javac -version", "NEWEST") >= 25);
  assert.ok(major("python3 -c 'import sys; print(sys.version_info.minor)'", "NEWEST") >= 13);
  assert.equal(major("javac -version", "JDK8"), 1.8);
});

for (const [folder, name, from, to] of [
  ["NEWEST", "stamp.c", " map[x][y] = 0;", ""],
  ["NEWEST", "stamp.cpp", " g[r][c] = 0;", ""],
  ["NEWEST", "stamp.py", "board[x][y] = 0", "pass"],
  ["NEWEST", "stamp.java", "map[r][c] = 0;", ""],
  ["JDK8", "stamp.java", "map[r][c] = 0;", ""],
]) {
  test(`${folder} judges a right and a wrong ${name}`, () => {
    const right = check(name, program(name), [], on(folder));
    assert.deepEqual([right.verdict, right.notes], ["accepted", []]);
    const wrong = check(name, program(name, [from, to]), [], on(folder));
    assert.deepEqual([ids(wrong.mistakes), wrong.observed.part], [["cell-not-cleared"], "cell"]);
  });
}

test("a new GCC takes memset without its header, as the judge did", () => {
  assert.equal(
    check("23288.c", program("score.c", ["#include <string.h>", ""]), [], on("NEWEST")).verdict,
    "accepted",
  );
});

test("a new Python's traceback has no colour, and its MemoryError is seen", () => {
  assert.ok(!check("14499.py", "[][1]", [], on("NEWEST")).counterexample.stderr.includes("\x1b"));
  assert.equal(check("14499.py", "[0] * 10**15", [], on("NEWEST")).verdict, "memory_limit");
});
