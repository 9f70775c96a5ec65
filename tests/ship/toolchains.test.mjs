// The oldest and newest compilers that learners have. .ci/run installs them and names their folders.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { check, dicegrid, ids, program, shell, sourceOf, writeFile } from "../e2e/support.mjs";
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
  ["NODE12", "stamp.js", " grid[x][y] = 0;", ""],
  ["PYPY", "stamp.py", "board[x][y] = 0", "pass"],
]) {
  test(`${folder} judges a right and a wrong ${name}`, () => {
    const right = check(name, program(name), [], on(folder));
    assert.deepEqual([right.verdict, right.notes], ["accepted", []]);
    const wrong = check(name, program(name, [from, to]), [], on(folder));
    assert.deepEqual([ids(wrong.mistakes), wrong.observed.part], [["cell-not-cleared"], "cell"]);
    assert.equal(wrong.lines[0].certainty, "proven");
  });
}

test("a main that only Java 25 starts is not called accepted", () => {
  const source = program("stamp.java", ["public static void main", "static void main"]);
  const { verdict, notes } = check("14499.java", source, [], on("NEWEST"));
  assert.deepEqual([verdict, ids(notes)], ["accepted", ["not-portable"]]);
});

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

/** A g++ that refuses the flags which a pattern matches, and the headers named. */
function olderGcc(flags, ...headers) {
  const real = `${process.env.GCC7}/bin/g++`;
  const script = `#!/bin/sh
for word; do case $word in ${flags})
  echo "g++: error: unrecognized command line option '$word'" >&2; exit 1;;
esac; done
exec ${real} -I"\${0%/*}" "$@"\n`;
  const folder = path.dirname(writeFile("g++", script, undefined, 0o755));
  for (const header of headers) writeFile(header, `#error no ${header}\n`, folder);
  return { PATH: `${folder}:${process.env.PATH}` };
}

function onlyAs(name, command) {
  const folder = path.dirname(
    writeFile(name, `#!/bin/sh\nexec ${command} "$@"\n`, undefined, 0o755),
  );
  return { PATH: `${folder}:${process.env.PATH}` };
}

const clang = onlyAs("g++", "clang++");
// MinGW-w64 8.1's bits/stdc++.h includes a <filesystem> that does not compile.
const mingw8 = olderGcc("-ftrivial*", "filesystem");
writeFile(
  "bits/stdc++.h",
  "#include_next <bits/stdc++.h>\n#if __cplusplus >= 201703L\n#include <algorithm>\n#include <filesystem>\n#endif\n",
  mingw8.PATH.split(":")[0],
);

const wrongBits = (env) => {
  const { verdict, mistakes, lines } = check(
    "14499.cpp",
    sourceOf("verdicts/bits-wrong.cpp"),
    [],
    env,
  );
  return [verdict, ids(mistakes), lines[0]?.line, lines[0]?.certainty];
};
const usual = wrongBits({});

for (const [compiler, env] of Object.entries({
  "GCC 7": on("GCC7"),
  "GCC 11": on("GCC11"),
  "the newest GCC": on("NEWEST"),
  Clang: clang,
  "Dev-C++'s GCC 4.9": olderGcc("-std=*17|-std=*1z|-std=*2?|-fsanitize*|-ftrivial*", "optional"),
  "MinGW's GCC 6.3": olderGcc("-std=*2?|-ftrivial*", "optional", "string_view", "variant"),
  "MinGW-w64 8.1": mingw8,
})) {
  test(`${compiler} gives the same verdict, mistake and line`, () => {
    assert.equal(usual.at(-1), "proven");
    assert.deepEqual(wrongBits(env), usual);
  });
}

test("a broken <filesystem> does not keep C++17 from being accepted", () => {
  assert.equal(check("14499.cpp", sourceOf("verdicts/clamp.cpp"), [], mingw8).verdict, "accepted");
});

test("an older GCC makes the checks that it has", () => {
  const { notes } = check("14499.cpp", sourceOf("verdicts/out-of-bounds.cpp"), [], on("GCC11"));
  assert.deepEqual(ids(notes), ["undefined-behaviour"]);
});

const judged = (name, env) =>
  JSON.parse(
    dicegrid(["check", "--json", writeFile(name, sourceOf(`verdicts/${name}`))], { env }).stdout,
  );

for (const name of ["sized-by-input.cpp", "narrowing.cpp"]) {
  test(`Clang does not blame ${name} for what GCC takes`, () => {
    assert.match(judged(name, clang).verdict, /^(accepted|not_judged)$/);
  });
}

for (const [name, folder] of [
  ["match.py", "GCC11"],
  ["var.java", "JDK8"],
]) {
  test(`${name} is told that its tool is too old`, () => {
    assert.match(judged(name, on(folder)).error, /too old/);
  });
}

test("a JDK that only JAVA_HOME knows is found", () => {
  const JAVA_HOME = shell('dirname "$(dirname "$(realpath "$(command -v javac)")")"').stdout.trim();
  assert.equal(judged("var.java", { PATH: "/nowhere", JAVA_HOME }).verdict, "accepted");
});
