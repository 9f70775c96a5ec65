// What the judge took, dicegrid takes. What works only at home is judged with a note.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { check, dicegrid, ids, jsonLines, newFolder, program, writeFile } from "./support.mjs";

const atStart = "int n, m, x, y, k;";
const stdin = "'/dev/stdin'";

// prettier-ignore
for (const [habit, notes, name, ...edits] of [
  ["writes a log", [], "stamp.c", [atStart, `${atStart} fputs("start", fopen("log.txt", "w"));`]],
  ["reads a file called output", ["reads-local-file"], "stamp.c", [atStart, `${atStart} freopen("output_of_gen.txt", "r", stdin);`]],
  ["has a digit separator before freopen", ["reads-local-file"], "stamp.cpp", ["int N,", `int z = 1'000; freopen("in.txt", "r", stdin); int N,`]],
  ["tests ONLINE_JUDGE in Java", [], "stamp.java", ["BufferedReader br", 'if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("C:/in.txt")); BufferedReader br']],
  ["reads ./dev/stdin", [], "stamp.js", [stdin, "'./dev/stdin'"]],
  ["reads dev/stdin beside itself", [], "stamp.js", [stdin, "__dirname + '/dev/stdin'"]],
  ["tests process.platform", [], "stamp.js", [stdin, "process.platform === 'linux' ? 'dev/stdin' : './input.txt'"]],
  ["reads a file beside itself", ["reads-local-file"], "stamp.js", [stdin, "require('path').join(__dirname, 'input.txt')"]],
  ["has an import in a comment", [], "stamp.js", ["const lines", "/*\nimport sys\n*/\nconst lines"]],
  ["needs C++14", ["other-standard"], "stamp.cpp", ["lft", "data"]],
  ["needs C++20", ["other-standard"], "stamp.cpp", ["int cmd;", "int cmd; std::erase(g, vector<int>{});"]],
  ["calls memset without its header", [], "score.c", ["#include <string.h>", ""]],
  ["uses scanf_s", ["not-portable"], "stamp.c", ["scanf", "scanf_s"]],
  ["includes stdafx.h and pauses", ["not-portable", "not-portable"], "stamp.c", ["#include", '#include "stdafx.h"\n#include'], ["return 0;", 'system("pause"); return 0;']],
  ["has void main in C++", ["not-portable"], "stamp.cpp", ["int main", "void main"]],
  ["is in a Markdown fence", ["pasted-markup"], "stamp.py", ["import sys", "```python\nimport sys"], ["print(top)", "print(top)\n```"]],
  ["starts with an empty line", ["extra-blank-lines"], "stamp.c", [atStart, `${atStart} puts("");`]],
]) {
  test(`a right program that ${habit}`, () => {
    const report = check(`main${path.extname(name)}`, program(name, ...edits));
    assert.deepEqual([report.verdict, ids(report.notes)], ["accepted", notes], JSON.stringify(report));
  });
}

test("C++ in a .c file", () => {
  const report = check("14499.c", program("stamp.cpp"));
  assert.deepEqual([report.verdict, ids(report.notes)], ["accepted", ["not-portable"]]);
});

test("bits/stdc++.h with a compiler that lacks it", () => {
  // Clang with libc++ is what Apple ships.
  const folder = path.dirname(
    writeFile("g++", `#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"\n`, undefined, 0o755),
  );
  const source = program("stamp.cpp", [
    "#include <iostream>\n#include <vector>",
    "#include <bits/stdc++.h>",
  ]);
  assert.equal(
    check("14499.cpp", source, [], { PATH: `${folder}:${process.env.PATH}` }).verdict,
    "accepted",
  );
});

for (const [name, edit, other, text] of [
  ["stamp.c", ["int map[21][21];", '#include "lib/board.h"'], "lib/board.h", "int map[21][21];\n"],
  ["stamp.py", ["import sys", "import sys, helper"], "helper.py", "x = 1\n"],
  [
    "stamp.java",
    ["BufferedReader br", "Helper.go(); BufferedReader br"],
    "Helper.java",
    "class Helper { static void go() {} }",
  ],
  ["stamp.js", ["const lines", "require('./helper');\nconst lines"], "helper.js", "1;\n"],
]) {
  test(`${name} with ${other} beside it`, () => {
    const file = writeFile(`14499-${name}`, program(name, edit));
    writeFile(other, text, path.dirname(file));
    const report = JSON.parse(dicegrid(["check", file, "--json"]).stdout);
    assert.deepEqual([report.verdict, ids(report.notes)], ["accepted", ["several-files"]]);
  });
}

test("curly quotes and pasted line numbers are named as the cause", () => {
  const curly = check("14499.c", program("stamp.c", ['"%d\\n"', "“%d”"]));
  assert.deepEqual([curly.verdict, curly.notes[0].line], ["compile_error", 33]);
  const numbered = program("stamp.py")
    .split("\n")
    .map((line, at) => `${at + 1}  ${line}`);
  assert.match(check("14499.py", numbered.join("\n")).notes[0].text, /line numbers were pasted/);
});

test("a program that always fails gets its problem from its first line or its folder", () => {
  const reads = "n, m, k = map(int, input().split())\nprint(undefined_name)\n";
  const report = check("main.py", reads, ["--reveal", "input"]);
  assert.deepEqual([report.problem, report.verdict], ["23288", "runtime_error"]);
  assert.match(report.counterexample.stderr, /undefined_name/);

  const file = writeFile("정육면체 한번 더 굴리기/main.js", "console.log(txet);\n");
  assert.match(
    dicegrid(["check", file]).stdout,
    /Runtime error \(codetree\)[^]*txet is not defined/,
  );
});

test("with nothing to tell its problem, it still gets a verdict and its own error", () => {
  const report = check("main.js", "console.log(txet);\n");
  assert.deepEqual(
    [report.verdict, ids(report.notes)],
    ["runtime_error", ["no-fix", "problem-assumed"]],
  );
  assert.match(report.counterexample.stderr, /txet is not defined/);
});

test("a right program in another problem's folder is told so", () => {
  const file = writeFile("정육면체 한번 더 굴리기/main.py", program("score.py"));
  const report = JSON.parse(dicegrid(["check", file, "--json"]).stdout);
  assert.deepEqual(
    [report.problem, report.verdict, ids(report.notes)],
    ["23288", "accepted", ["named-for-another"]],
  );
});

test("right answers with a status that is not 0 are called right", () => {
  const text = dicegrid([
    "check",
    writeFile("14499.c", program("stamp.c", ["return 0;", "return 7;"])),
  ]).stdout;
  assert.match(text, /answers are right[^]*main must return 0/);
  assert.doesNotMatch(text, /\(nothing\)/);
});

test("a file that cannot be judged has its row and its JSON line", () => {
  const files = [writeFile("14499.c", program("stamp.c")), path.join(newFolder(), "missing.c")];
  assert.match(dicegrid(["check", ...files]).stdout, /missing\.c +- +Not judged/);
  const [, missing] = jsonLines(dicegrid(["check", "--json", ...files]).stdout);
  assert.equal(missing.verdict, "not_judged");
  assert.match(missing.error, /no such file/);
});
