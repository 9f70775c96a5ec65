// Sources and surroundings that could lead to a wrong verdict, or to the loss of a file.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
  binary,
  check,
  dicegrid,
  example,
  ids,
  newFolder,
  program,
  refused,
  run,
  sourceOf,
  writeFile,
} from "./support.mjs";

for (const [name, verdict, notes = [], env] of [
  ["cp949-string.py", "accepted"],
  ["cp949-name.py", "accepted"],
  ["cp949-char.java", "accepted"],
  ["unflushed.py", "wrong_answer", [], { PYTHONUNBUFFERED: "1" }],
  ["leaks-a-setting.py", "runtime_error"],
  ["computed-path.py", "accepted", ["reads-local-file"]],
  ["resource.java", "accepted", ["reads-local-file"]],
  ["os-exit.py", "accepted"],
]) {
  test(`${name} gets ${verdict}`, () => {
    const report = check(name, sourceOf(`verdicts/${name}`), ["--reveal", "input"], env);
    assert.deepEqual([report.verdict, ids(report.notes)], [verdict, notes]);
  });
}

test("a program that a judge may refuse is not called accepted", () => {
  const file = writeFile("main.cpp", sourceOf("verdicts/unguarded-freopen.cpp"));
  const { status, stdout } = dicegrid(["check", file, "--summary"]);
  assert.equal(status, 0);
  assert.match(stdout, /Passed, but a judge may refuse it/);
  assert.doesNotMatch(stdout, /Accepted/);
});

test("endless recursion is shown at its call", () => {
  const source = sourceOf("verdicts/endless-dfs.py");
  const { lines } = check("dfs.py", source);
  assert.match(source.toString().split("\n")[lines[0].line - 1], /cnt \+= bfs/);
});

test("garbage gets a short report, and a pipe or too deep a source is refused", () => {
  const garbage = Array.from({ length: 5000 }, (_, at) => `${at}@ )`).join("\n");
  assert.ok(JSON.stringify(check("14499.c", garbage)).length < 100_000);
  const pipe = path.join(newFolder(), "14499.py");
  run("mkfifo", [pipe]);
  refused(["check", pipe], /14499\.py/);
  refused(
    ["check", writeFile("14499.c", `void f() ${"{".repeat(10000)}${"}".repeat(10000)}`)],
    /nest/,
  );
});

test("Java is judged under a Hangul temporary folder in the C locale", () => {
  const TMPDIR = path.dirname(writeFile("임시/a", ""));
  assert.equal(
    check("14499.java", program("stamp.java"), [], { TMPDIR, LC_ALL: "C" }).verdict,
    "accepted",
  );
});

test("a slip above a chain of 400 branches gets its line", () => {
  const source = program("verdicts/else-if-400.cpp", ["c = nc;", "c = nr;"]);
  const { verdict, lines } = check("14499.cpp", source);
  assert.deepEqual([verdict, lines.some(({ line }) => line === 15)], ["wrong_answer", true]);
});

test("a folder that cannot be read gets a row", () => {
  const folder = newFolder();
  const closed = path.join(folder, "closed");
  fs.mkdirSync(closed, { mode: 0 });
  // Root can read any folder, so another user runs a copy that it can reach.
  const copy = writeFile("dicegrid", fs.readFileSync(binary), folder, 0o755);
  for (const each of [folder, path.dirname(folder)]) fs.chmodSync(each, 0o755);
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const { status, stdout } = run(copy, ["check", folder, "--json"], { ...user, cwd: folder });
  fs.rmdirSync(closed);
  assert.equal(status, 2);
  const { solution, verdict } = JSON.parse(stdout);
  assert.deepEqual([solution, verdict], [closed, "not_judged"]);
});

test("a read-only file is not replaced", () => {
  const file = writeFile("mine.html", "mine", newFolder(), 0o444);
  refused(["trace", example("14499.in"), "-o", file], /mine\.html/);
  assert.equal(fs.readFileSync(file, "utf8"), "mine");
});

const wrong = ["check", example("wrong_14499.py"), "--reveal", "input", "--save"];

test("checks that save into one folder at once each keep their own files", async () => {
  const folder = newFolder();
  const saving = (name) => {
    const file = writeFile(`${name}-14499.py`, fs.readFileSync(example("wrong_14499.py")));
    return new Promise((done) => execFile(binary, [...wrong.with(1, file), folder], done));
  };
  await Promise.all([..."abcd"].map(saving));
  assert.equal(fs.readdirSync(folder).length, 12);
});

test("a case that cannot be saved is still reported", () => {
  const { status, stdout, stderr } = dicegrid([
    ...wrong,
    path.join(writeFile("file", ""), "below"),
  ]);
  assert.equal(status, 2);
  assert.match(stdout, /Wrong answer/);
  assert.match(stderr, /below/);
});
