import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
  example,
  generate,
  jsonLines,
  newFolder,
  output,
  refused,
  shell,
  widthOf,
  writeFile,
} from "./support.mjs";

const steps = (input, ...args) =>
  jsonLines(output(["trace", "--format", "jsonl", ...args], { input }));

for (const problem of ["14499", "23288", "codetree"]) {
  test(`${problem}: the trace ends where solve does, and a window is a slice of it`, () => {
    for (let seed = 1; seed <= 15; seed++) {
      const input = output(["gen", "--problem", problem, "--seed", `${seed}`, "--moves", "90"]);
      const all = steps(input);
      const printed =
        problem === "14499"
          ? all.map((step) => step.output).filter((number) => number !== null)
          : [all.at(-1).score];
      assert.equal(printed.map((number) => `${number}\n`).join(""), output(["solve"], { input }));
      assert.equal(all.length, 91);
      assert.deepEqual(steps(input, "--from", "70", "--to", "80"), all.slice(70, 81));
    }
  });

  test(`${problem}: text and table fit 80 columns at the judge's largest size`, () => {
    const input = generate(problem, 20, 20, 1000);
    for (const language of ["en", "ko"]) {
      for (const format of ["text", "table"]) {
        const text = output(["trace", "--lang", language, "--format", format], { input });
        assert.ok(text.split("\n").every((line) => widthOf(line) <= 80));
        assert.doesNotMatch(text, /rows \d+-|\d+행, /, "part of the board is hidden");
      }
    }
  });

  test(`${problem}: the page is under 400 KiB at the judge's largest size`, () => {
    const page = output(["trace", "--format", "html"], { input: generate(problem, 20, 20, 1000) });
    assert.ok(Buffer.byteLength(page) < 400 * 1024);
  });
}

test("JSON Lines of 14499", () => {
  const die = { top: 0, bottom: 0, north: 0, south: 0, east: 0, west: 0 };
  const start = { step: 0, row: 0, col: 1, move: null, die, cell: 0, ignored: false, output: null };
  assert.deepEqual(steps("1 2 0 1 2\n7 0\n1 2\n"), [
    { ...start, problem: "14499", board: [[7, 0]] },
    { ...start, step: 1, move: "E", ignored: true },
    { ...start, step: 2, move: "W", col: 0, die: { ...die, bottom: 7 }, output: 0 },
  ]);
});

test("JSON Lines of a bounce", () => {
  assert.deepEqual(steps("2 2 2\n3 3\n1 1\n")[2], {
    ...{ step: 2, row: 1, col: 1, move: "W", cell: 3, bounced: true },
    ...{ region: 2, points: 6, score: 12, heading: "N" },
    die: { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 },
  });
});

test("a window far into a walk is exact, with strings past 2^53", () => {
  const input = `2 2 ${10n ** 18n}\n9 9\n9 9\n`;
  const at = (move) => steps(input, "--from", `${move}`, "--to", `${move}`)[0];
  assert.deepEqual([at(10n ** 15n).step, at(10n ** 15n).score], [1e15, `${36n * 10n ** 15n}`]);
  assert.equal(at(2n ** 53n + 1n).step, "9007199254740993");
});

test("the text explains each rule that fired", () => {
  const scoring = output(["trace"], { input: "2 2 2\n3 5\n1 1\n" });
  assert.match(scoring, /bottom 3 < cell 5, so turn counter-clockwise: now north/);
  assert.match(scoring, /north is off the board, so bounce/);
  assert.match(output(["trace", example("14499.in")]), /east would leave .* is ignored/);
});

test("a large board shows the part around the die", () => {
  const text = output(["trace", "--to", "1"], { input: generate("14499", 500, 500, 5) });
  assert.match(text, /\[0\][^]*\(rows \d+-\d+, columns \d+-\d+\)/);
  assert.ok(text.split("\n").every((line) => widthOf(line) <= 80));
});

test("--case chooses among a file's cases", () => {
  const input = "2 1\n1 2\n3 4\n2 1\n5 5\n5 5\n";
  assert.equal(steps(input, "--case", "2")[1].score, 20);
  refused(["trace", "--case", "3"], /holds 2 cases/, { input });
});

test("a page that would be too large is refused, and the old file stays", () => {
  const page = writeFile("old.html", "old");
  const args = ["trace", "-o", page];
  refused(args, /200 x 200 .* --format text/, { input: generate("23288", 201, 200, 1) });
  refused(args, /100,000 steps.* --from and --to/, { input: generate("23288", 2, 2, 100_001) });
  assert.equal(fs.readFileSync(page, "utf8"), "old");
  assert.deepEqual(fs.readdirSync(path.dirname(page)), ["old.html"]);
});

test("-o never replaces the input, and reports a failed write", () => {
  const file = writeFile("case.in", "2 1\n1 2\n3 4\n");
  refused(["trace", file, "-o", file], /would replace the input/);
  refused(["trace", file, "-o", `${newFolder()}/missing/a.html`], /cannot write it/);
  refused(["trace", file, "-o", "/dev/full"], /the disk is full/);
});

test("an endless trace is streamed, and stops quietly when its reader leaves", () => {
  const input = `2 ${10n ** 18n}\n1 2\n3 4\n`;
  const result = shell(`"$0" trace --format jsonl | head -n 3`, [], { input });
  assert.equal(jsonLines(result.stdout).length, 3);
  assert.doesNotMatch(result.stderr, /write/);
});
