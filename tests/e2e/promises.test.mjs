// What release 0.1.0 offered, which scripts may rely on. Lines are only ever added here.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
  binary,
  dicegrid,
  example,
  newFolder,
  output,
  root,
  run,
  sanitized,
  writeFile,
} from "./support.mjs";

const includesAll = (have, wanted) =>
  assert.deepEqual(
    wanted.split(" ").filter((each) => !have.includes(each)),
    [],
  );

for (const [command, flags] of Object.entries({
  solve: "--problem --strict --lang --help",
  trace: "--problem --case --from --to --format -o --output --lang --help",
  check:
    "--problem --run --save --tests --seed --time-limit --memory-limit --json --watch --summary --fresh --lang --help",
  gen: "--problem --seed --rows --cols --moves --suite --lang --help",
})) {
  test(`the flags of ${command}`, () =>
    includesAll(output([command, "--help"]).match(/--?[a-z-]+/g), flags));
}

test("exit statuses", () => {
  const status = (...args) => dicegrid(args).status;
  assert.deepEqual(
    [
      status("--version"),
      status("check", example("14499.cpp")),
      status("check", example("wrong_14499.py")),
      status("check", writeFile("14499.c", "oops")),
      status("check", "missing.c"),
      status("solve", writeFile("bad.in", "1")),
      status("solve", "--unknown"),
    ],
    [0, 0, 1, 1, 2, 2, 2],
  );
});

test("the keys of a report", () => {
  const report = (file) => JSON.parse(dicegrid(["check", file, "--json"]).stdout);
  const wrong = report(example("wrong_14499.py"));
  includesAll(
    Object.keys(wrong),
    "solution problem verdict seed runs counterexample mistakes alternatives notes",
  );
  includesAll(
    Object.keys(wrong.counterexample),
    "input expected actual first_wrong_move parting_move stderr exit_status signal",
  );
  includesAll(Object.keys(wrong.mistakes[0]), "id text hint");
  const broken = report(writeFile("14499.c", "oops\u00A0oops"));
  includesAll(Object.keys(broken), "compiler_output");
  includesAll(Object.keys(broken.notes[0]), "id text");
});

test("the ids of mistakes, whose page a unit test holds to the code", () => {
  includesAll(
    fs.readFileSync(path.join(root, "docs/mistakes.md"), "utf8").match(/(?<=^\| `)[a-z-]+/gm),
    "wrong-roll wrong-start-faces rows-cols-swapped edge-off-by-one move-count debug-output " +
      "other-problem start-swapped command-order column-from-row ignored-prints ignored-rolls " +
      "ignored-exchanges ignored-moves ignored-stops cell-not-cleared cell-not-stamped " +
      "bottom-cleared wrong-face-copied wrong-face-printed copy-before-roll rolls-swapped " +
      "wrong-start-heading turn-swapped turn-on-equal wrong-face-compared negative-heading " +
      "bounce-forgotten bounce-loses-move roll-before-bounce region-off-by-one start-counted-twice " +
      "visited-late visited-not-reset region-diagonal region-straight-lines wrong-points",
  );
});

const released = (name) => path.join(root, "tests/released", name);

test("the bytes of gen for a seed, and of a JSON Lines trace", () => {
  const made = ["14499", "23288", "codetree"].map((problem) =>
    output(["gen", "--problem", problem, "--seed", "7", "--rows", "3", "--moves", "4"]),
  );
  const traces = made.map((input) => output(["trace", "--format", "jsonl"], { input }));
  assert.equal(
    [...made, ...traces].join(""),
    fs.readFileSync(released("gen_and_trace.txt"), "utf8"),
  );
});

test("a test that the release saved is still read", () => {
  assert.match(
    output(["check", example("14499.cpp"), "--tests", released("saved")]),
    /all 55 tests/,
  );
});

test(
  "a program written against the released headers",
  { skip: sanitized && "it links no sanitizer" },
  () => {
    const libraries = ["problems", "input", "core"].map(
      (part) => `${path.dirname(binary)}/src/libdicegrid_${part}.a`,
    );
    const built = path.join(newFolder(), "program");
    const compiled = run("g++", [
      "-std=c++20",
      `-I${root}/include`,
      released("program.cpp"),
      ...libraries,
      "-o",
      built,
    ]);
    assert.equal(compiled.status, 0, compiled.stderr);
    assert.equal(run(built, []).stdout, fs.readFileSync(released("program.txt"), "utf8"));
  },
);
