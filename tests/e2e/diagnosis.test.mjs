// Real wrong programs, built with real compilers, must each get their name and no other.
// Unit tests try every form of every mistake, and `scripts/bench accuracy` scores the lines.
import assert from "node:assert/strict";
import test from "node:test";

import { check, ids, oneIn, problemOf, program, sizeOf } from "./support.mjs";
import { catalogued, uncatalogued } from "./wrong_programs.mjs";

const checkEdited = (name, edits) =>
  check(name, program(name, ...edits), ["--problem", problemOf(name), "--reveal", "mistake"]);

for (const [index, [expected, name, ...edits]] of oneIn(6, [...catalogued.entries()])) {
  test(`${expected} in ${name} (${index})`, (t) => {
    const report = checkEdited(name, edits);
    const { cells, moves } = sizeOf(report.counterexample.input);
    t.diagnostic(`${report.runs} runs, ${cells} cells, ${moves} moves`);
    const named = [report.mistakes, ...report.alternatives].map((each) => ids(each).join(" "));
    assert.ok(named.includes(expected.split(" ").sort().join(" ")), `named: ${named}`);
    assert.ok(cells <= 9 && moves <= 9, report.counterexample.input);
    assert.equal(report.counterexample.first_wrong_move, moves);
  });
}

for (const [fault, name, ...edits] of oneIn(3, uncatalogued)) {
  test(`no name for a program that ${fault}`, () => {
    const report = checkEdited(name, edits);
    assert.deepEqual(ids(report.mistakes), []);
    assert.ok(sizeOf(report.counterexample.input).cells <= 9, report.counterexample.input);
  });
}

for (const [name, asked] of [
  ["stamp.c", "23288"],
  ["score.py", "14499"],
  ["score.cpp", "codetree"],
  ["codetree.js", "23288"],
]) {
  test(`other-problem for ${name} judged as ${asked}`, () => {
    const report = check(`${asked}.${name.split(".")[1]}`, program(name));
    assert.equal(report.problem, asked);
    assert.deepEqual(ids(report.mistakes), ["other-problem"]);
    assert.ok(report.mistakes[0].text.includes(problemOf(name)));
  });
}

test("twins are given as alternatives", () => {
  const report = checkEdited("score.c", [["front = 5", "front = 2"]]);
  assert.deepEqual(ids(report.mistakes), ["wrong-start-faces"]);
  assert.deepEqual(report.alternatives.map(ids), [["rolls-swapped"]]);
});

// Each has a twin of its own name, or holds a value that no rule gives.
for (const [expected, name, edit] of [
  ["command-order", "stamp.py", ["3: (-1, 0), 4: (1, 0)", "3: (1, 0), 4: (-1, 0)"]],
  ["wrong-start-heading", "score.cpp", ["dir = 1;", "dir = 0;"]],
  ["negative-heading", "score.c", ["(d + 3) % 4", "(d - 1) % 4"]],
  ["negative-heading", "codetree.js", ["(dir + 3) % 4", "(dir - 1) % 4"]],
]) {
  test(`${expected} in ${name} keeps its name once it is mended`, () => {
    const report = check(name, program(name, edit), ["--problem", problemOf(name)]);
    assert.equal(report.lines[0].certainty, "proven");
    assert.deepEqual(ids(report.mistakes), [expected]);
    assert.deepEqual(report.alternatives, []);
  });
}

test("a program that answers one input in two ways is noticed", () => {
  const report = checkEdited("score.py", [
    ["print(total)", "import os; print(total + os.getpid())"],
  ]);
  assert.deepEqual(ids(report.notes), ["nondeterministic"]);
  assert.deepEqual(report.mistakes, []);
});
