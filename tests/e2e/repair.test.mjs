// A fix applies to the user's file and passes, and what is said with it is true.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { programsIn } from "./labelled.mjs";
import { check, dicegrid, oneIn, program, run, writeFile } from "./support.mjs";

function assertMended({ name, problem, source, faulty }) {
  const { fix, lines } = check(name, source, ["--problem", problem, "--reveal", "fix"]);
  assert.ok(faulty.includes(lines[0].line), JSON.stringify(lines));
  assert.ok(
    lines.every(({ certainty }) => certainty === "proven"),
    JSON.stringify(lines),
  );
  const file = writeFile(name, source);
  assert.equal(run("patch", ["--binary", file], { input: fix.diff }).status, 0);
  const seed = ["--seed", "977", "--problem", problem];
  assert.equal(check(name, fs.readFileSync(file), seed).verdict, "accepted");
}

const slips = programsIn("tests/programs/slips").filter(
  ({ name, faulty }) => faulty.length > 0 && name !== "net-two.py",
);
for (const slip of oneIn(4, slips)) test(`${slip.title} is mended`, () => assertMended(slip));

test("a fix keeps a file's tabs, line ends and byte order mark", () => {
  const text = program("stamp.c", ["y = ny;", "y = nx;"], ["    ", "\t"], ["\n", "\r\n"]);
  assertMended({ name: "a.c", problem: "14499", source: `\uFEFF${text}`, faulty: [29] });
});

test("a missing statement is added", () => {
  const source = program("codetree.js", ["  visited[x][y] = true;\n", ""]);
  const { lines, fix } = check("codetree.js", source, ["--reveal", "fix"]);
  assert.match(lines[0].text, /missing/);
  assert.deepEqual(fix.diff.match(/^[-+] .*/gm), ["+  visited[x][y] = true;"]);
});

test("an edit that only makes the fault rare is no fix", () => {
  const source = program("score.cpp", ["(dir + 2) % 4;", "(dir + 2) % 4, roll(dir);"]);
  assert.doesNotMatch(
    check("23288.cpp", source, ["--reveal", "fix"]).fix?.diff ?? "",
    /roll\(ans\)/,
  );
});

test("each level of --reveal adds to the one before", () => {
  const source = program("stamp.py", ["x, y = nx, ny", "x, y = nx, nx"]);
  const shown = ["input", "mistake", "line", "fix"].map((level) => {
    const { mistakes, lines, fix } = check("14499.py", source, ["--reveal", level]);
    return [mistakes.length, lines.length, fix !== null];
  });
  assert.deepEqual(shown, [
    [0, 0, false],
    [1, 0, false],
    [1, 1, false],
    [1, 1, true],
  ]);
});

test("where the region is miscounted, its cells are drawn", () => {
  const file = writeFile("codetree.js", program("codetree.js", ["  visited[x][y] = true;\n", ""]));
  assert.match(
    dicegrid(["check", file]).stdout,
    /The region +Marked in your visited\n.*\n.*\(\d\)/,
  );
});
