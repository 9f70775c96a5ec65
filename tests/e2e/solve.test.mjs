import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
  dicegrid,
  example,
  generate,
  newFolder,
  onTerminal,
  output,
  refused,
  root,
  run,
  sanitized,
  shell,
  writeFile,
} from "./support.mjs";

const inputsIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".in"))
    .map((name) => path.join(folder, name));
const answerTo = (file) => fs.readFileSync(file.replace(/in$/, "out"), "utf8");

// The samples are the judges' own, so they are not part of this repository.
const samples = path.join(root, "../shared/samples");
test("the published samples", { skip: !fs.existsSync(samples) && "they are absent" }, () => {
  assert.equal(inputsIn(samples).length, 13);
  for (const file of inputsIn(samples)) {
    const result = dicegrid(["solve", "--strict", file]);
    assert.deepEqual([result.status, result.stdout, result.stderr], [0, answerTo(file), ""], file);
  }
});

for (const file of inputsIn(path.join(root, "tests/inputs/forms"))) {
  test(`reads ${path.basename(file)}`, () => {
    assert.equal(output(["solve", file]), answerTo(file));
    assert.equal(output([], { input: fs.readFileSync(file) }), answerTo(file));
  });
}

const causes = {
  "short-row": /:3:\d+: expected 4 numbers in row 2 .* found 3/,
  "long-row": /:2:7: expected 3 numbers in row 1 .* found 4/,
  "missing-row": /expected 3 rows .* ends after 2/,
  "extra-row": /:5:1: .*N is 3.* extra row/,
  "too-few-commands": /:4:\d+: expected 7 commands .* found 4/,
  "too-many-commands": /:4:15: .* after 7 commands/,
  "command-five": /:4:\d+: expected a command from 1 to 4 .* found 5/,
  "start-off-board": /:1:5: .* from 0 to 1, found 2.*x is the row/,
  "letter-in-header": /:1:\d+: expected a (whole )?number .* found "O"/,
  "negative-cell": /:4:\d+: expected a cell from 0 to 99/,
  "digits-run-together": /:2:1: .* found 1; put spaces between the cells/,
  "one-row-scoring": /:1:1: expected at least 2 rows and 2 columns/,
  "huge-header": /:1:1: expected at most 10\^8 cells/,
  empty: /found no case/,
};
for (const file of inputsIn(path.join(root, "tests/inputs/bad"))) {
  const { name } = path.parse(file);
  test(`refuses ${name}`, () => {
    refused(["solve", file], causes[name]);
    refused(["solve", file, "--lang", "ko"], new RegExp(`${name}\\.in:\\d+:\\d+: .*[가-힣]`));
  });
}

test("a small file whose second case is broken prints no answer", () => {
  refused(["solve"], /^<stdin>:6:/, { input: "2 1\n1 2\n3 4\n2 1\n1 2\n3\n" });
});

test("a case past the judge's limits gets one note, and --strict refuses it", () => {
  const input = "2 1001\n1 1\n1 1\n";
  const result = dicegrid(["solve", "-"], { input });
  assert.equal(result.stdout, "4004\n");
  assert.match(result.stderr, /^<stdin>:1:3: note: .*1001.*\n$/);
  refused(["solve", "--strict"], /:1:3: the judge would not send/, { input });
});

const capped = { skip: sanitized && "the sanitizers need more address space" };
const underCap = (file, kibibytes) =>
  shell(`ulimit -v ${kibibytes}; exec "$0" solve "$1" > /dev/null`, [file]);

for (const [name, input, cause] of [
  ["a header of 10^8 cells", "10000 10000 5\n", /ends after 0/],
  ["a header of 10^8 cells in one row", "1 100000000 0 0 1\n0 1\n", /found 2/],
  ["a header of 10^18 commands", `1 1 0 0 ${10n ** 18n}\n0\n1\n`, /found 1/],
  ["a 5 MB number", "7".repeat(5e6), /oversized number/],
  ["a 5 MB cell", `2 1\n1 ${"7".repeat(5e6)}\n1 1\n`, /:2:3: expected a cell/],
]) {
  test(`${name} is refused within 96 MiB`, capped, () => {
    const result = underCap(writeFile("big.in", input), 96 * 1024);
    assert.equal(result.status, 2);
    assert.match(result.stderr, cause);
    assert.ok(result.stderr.length < 400);
  });
}

test("40 MB of commands are streamed within 16 MiB", capped, () => {
  const result = underCap(writeFile("long.in", generate("14499", 20, 20, 2e7)), 16 * 1024);
  assert.equal(result.status, 0, result.stderr);
});

test("a failed write is an error", () => {
  const result = shell(`"$0" solve "$1" > /dev/full`, [example("23288.in")]);
  assert.equal(result.status, 2);
  assert.match(result.stderr, /cannot write to standard output: the disk is full/);
});

test("a file that cannot be read is named harmlessly", () => {
  refused(["solve", "no\x1b[2Jfile"], /no\\x1b\[2Jfile: cannot read it: no such file/);
  refused(["solve", newFolder()], /it is a folder/);
});

test("work that lasts shows progress on a terminal, and only there", () => {
  const slowly = `(head -n 1 "$1"; sleep 2; tail -n +2 "$1") | "$0" solve`;
  assert.match(onTerminal(slowly, [example("23288.in")]), /working: 0 MB read/);
  assert.equal(shell(slowly, [example("23288.in")]).stderr, "");
});

for (const problem of ["14499", "23288"]) {
  test(`examples/${problem}.cpp agrees far past the judge's size`, () => {
    const plain = path.join(newFolder(), "plain");
    assert.equal(run("g++", ["-O1", example(`${problem}.cpp`), "-o", plain]).status, 0);
    for (const seed of [1, 2, 3, 4]) {
      const input = generate(problem, 301, 517, 200_000, seed);
      assert.ok(output(["solve"], { input }) === run(plain, [], { input }).stdout);
    }
  });
}
