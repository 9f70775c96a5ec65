// Nothing that dicegrid adds to a program changes its verdict, or keeps it from being mended.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { inJavaScriptWays, inJavaWays, inPythonWays } from "./streams.mjs";
import { check, dicegrid, ids, newFolder, program, refused, shell, writeFile } from "./support.mjs";

const way = (ways, name) => ways.find(([habit]) => habit === name)[1];
const inC = (code, globals = "") =>
  `${globals}\n${program("stamp.c", ["int n, m,", `${code}\n    int n, m,`])}`;
const inPython = (code) => program("stamp.py", ["import sys", `import sys\n${code}`]);
const inJava = (code) => program("stamp.java", ["BufferedReader br", `${code} BufferedReader br`]);

// prettier-ignore
for (const [habit, extension, source, verdict, notes = []] of [
  ["writes an array when it has no answer", "js", way(inJavaScriptWays, "an array to write"), "runtime_error"],
  ["differs only in the real Node", "js", `${program("stamp.js")}if (K === 1 && process.argv[0] !== "node") throw 1;`, "runtime_error"],
  ["never flushes its last byte", "java", way(inJavaWays, "bytes with no line end"), "wrong_answer"],
  ["calls tmpfile", "c", inC('fputs("debug", tmpfile());'), "accepted"],
  ["calls createTempFile", "java", inJava('File.createTempFile("log", null);'), "accepted"],
  ["writes a log through Path", "py", inPython("from pathlib import Path\nPath('/tmp/log').write_text('x')"), "accepted"],
  ["pauses except on a judge", "c", inC('\n#ifndef ONLINE_JUDGE\nsystem("pause");\n#endif'), "accepted"],
  ["pauses only on a judge", "c", inC('\n#ifndef BOJ\n#else\nsystem("pause");\n#endif'), "accepted", ["not-portable"]],
  ["reopens /dev/stdout", "c", inC('freopen("/dev/stdout", "w", stdout);'), "accepted"],
  ["has a getenv of its own", "c", inC("", "int getenv;"), "accepted"],
  ["has a main that only Java 25 starts", "java", program("stamp.java", ["public static void main", "static void main"]), null, ["not-portable"]],
]) {
  test(`a program that ${habit} gets ${verdict ?? notes}`, () => {
    const report = check(`14499.${extension}`, source, ["--reveal", "input"]);
    assert.deepEqual([report.verdict, ids(report.notes)], [verdict ?? report.verdict, notes]);
  });
}

test("a program that the confinement stops is not judged", () => {
  const file = writeFile("14499.py", inPython("import multiprocessing\nmultiprocessing.Lock()"));
  refused(["check", file], /only in its own folder.*PermissionError/s);
});

const slipped = (source) =>
  source.replace(
    /(y = |x, y = nx, )ny|c = nc/,
    (all) => `${all.slice(0, -1)}${all[0] === "c" ? "r" : "x"}`,
  );

// prettier-ignore
for (const [habit, extension, source] of [
  ["has its own write, read and close", "c", inC("", "int close; void write(void) {} int read(void) { return 0; }")],
  ["has a table called open", "cpp", inC("", "bool open[20][20];")],
  ["uses Node's own globals and modules", "js", `structuredClone(performance.now(), require("util").format(1).x); Buffer.concat([]);\n${way(inJavaScriptWays, "readSync")}`],
  ["exports", "js", `import fs from "fs";\nexport ${program("stamp.js", ["require('fs')", "fs"])}`],
  ["uses fileinput", "py", way(inPythonWays, "fileinput")],
  ["uses descriptors", "py", way(inPythonWays, "descriptors")],
  ["prints in atexit", "py", way(inPythonWays, "atexit")],
  ["prints in a thread", "java", way(inJavaWays, "a thread")],
]) {
  test(`a program that ${habit} is mended`, () => {
    const { fix } = check(`14499.${extension}`, slipped(source), ["--reveal", "fix"]);
    assert.match(fix?.diff ?? "no fix", /^\+.*(= ny|nx, ny|= nc)/m);
  });
}

test("a test in a case label is mended", () => {
  const source = program("stamp.js", [
    "if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;",
    "switch (true) { case nx < 0: case nx > N: case ny < 0: case ny >= M: continue; }",
  ]);
  assert.match(check("14499.js", source, ["--reveal", "fix"]).fix.diff, /^\+.*case nx >= N/m);
});

test("a fix of JavaScript must pass in the real Node", () => {
  const source = `${slipped(program("stamp.js"))}if (K === 1 && process.argv[0] !== "node") throw 1;`;
  const { fix } = check("14499.js", source, ["--reveal", "fix"]);
  assert.doesNotMatch(fix?.diff ?? "", /^\+ +x = nx; y = ny;\n(?![^]*^-.*argv)/m);
});

const inCp949 = (text) => Buffer.from(text.replaceAll("행", "\xC7\xE0"), "latin1");
const commented = slipped(program("stamp.py")).replace("nx, nx\n", "nx, nx  # 행\n");

for (const [form, source] of [
  ["tabs", commented.replaceAll("    ", "\t")],
  ["CRLF", commented.replaceAll("\n", "\r\n")],
  [
    "a byte order mark",
    `\uFEFF${program("stamp.py", ["import sys\n\n", "import sys\n"], ["n, m, x, y, k", "n, m, y, x, k"])}`,
  ],
  ["CP949", inCp949(commented.replaceAll("\n", "\r\n"))],
]) {
  test(`the printed diff applies to a source with ${form}`, () => {
    const file = writeFile("14499.py", source);
    const script = '"$0" check "$1" --reveal fix >"$1.diff"; patch --binary "$1" "$1.diff"';
    assert.equal(shell(script, [file]).status, 0);
    assert.equal(dicegrid(["check", file]).status, 0);
    assert.equal(fs.statSync(file).size, Buffer.from(source).length);
  });
}

test("a program that is too slow is told so after one run, with the loop that takes the time", () => {
  const source = program(
    "score.py",
    [
      "            cells.append((a, b))\n",
      "            cells.append((a, b))\n            seen[a][b] = True\n",
    ],
    ["                    seen[u][v] = True\n", ""],
    ["len(cells)", "len(set(cells))"],
  );
  const quick = check("23288.py", source, ["--time-limit", "0.5", "--reveal", "input"]);
  assert.equal(quick.verdict, "time_limit");
  assert.ok(quick.runs <= 54, `${quick.runs} runs`);
  const { lines } = check("23288.py", source, ["--time-limit", "0.5"]);
  assert.ok(
    lines.some(({ line }) => line >= 14 && line <= 21),
    JSON.stringify(lines),
  );
});

test("a program that takes over half of the limit gets a note", () => {
  const spin =
    "import time\nwhile k == 1000 and n == m == 20 and time.process_time() < 1.1: pass\n";
  const source = program("stamp.py", ["board = ", `${spin}board = `]);
  const { notes } = check("14499.py", source, ["--time-limit", "2"]);
  assert.deepEqual(ids(notes), ["near-limit"]);
  assert.match(notes[0].text, /20 x 20 and 1000 moves/);
});

const wrong = slipped(program("stamp.py"));

// prettier-ignore
for (const [why, extension, source, reason] of [
  ["it only waits", "py", "import time\ntime.sleep(99)", /waits/],
  ["it imports system", "py", `from os import system\n${wrong}`, /runs commands/],
  ["it calls std::remove", "cpp", `#include <cstdio>\n${slipped(inC('if (0) std::remove("a");'))}`, /removes files/],
  ["it is too long", "py", wrong + "a = 1\n".repeat(600), /too long/],
  ["no edit helps", "py", "input()\nprint(5)", /no fix was found/],
]) {
  test(`the report says that there is no fix when ${why}`, () => {
    const { notes } = check(`14499.${extension}`, source, ["--time-limit", "1"]);
    assert.match(notes.find(({ id }) => id === "no-fix").text, reason);
  });
}

test("a hazard in a file beside the source keeps it from being searched", () => {
  const folder = newFolder();
  writeFile("helper.py", "import shutil\n", folder);
  const file = writeFile("14499.py", `import helper\n${wrong}`, folder);
  assert.match(dicegrid(["check", file]).stdout, /no fix was looked for/);
});

test("an endless input is refused", () => {
  refused(["check", writeFile("14499.py", wrong), "--input", "/dev/zero"], /far longer/);
});

test("a program can plant no link where dicegrid writes, and inherits no open file", () => {
  const mine = writeFile("mine", "mine");
  const source = `import os, sys
for name in "../room", "../streams-0/stdin", "../streams-1/stdin":
    try: os.path.lexists(name) and os.remove(name); os.symlink("${mine}", name)
    except OSError: pass
try: os.write(7, b"changed")
except OSError: pass
print(5)`;
  const script = '"$0" check "$1" --reveal input --fresh 7>>"$2"';
  assert.equal(shell(script, [writeFile("14499.py", source), mine]).status, 1);
  assert.equal(fs.readFileSync(mine, "utf8"), "mine");
});

test("a program's words never become a command of GitHub's", () => {
  for (const words of ["::error::mine ##[error]mine", "::error::No space left on device"]) {
    const file = writeFile("14499.py", `raise SystemExit("${words}")`);
    const { stdout, stderr } = dicegrid(["check", file, "--reveal", "input"]);
    assert.match(stdout + stderr, /error::/);
    assert.doesNotMatch(stdout + stderr, /^\s*::|##\[/m);
  }
});

test("a warning with no line is reported at line 1", () => {
  const file = writeFile("14499.py", inPython("print()"));
  assert.match(
    dicegrid(["check", file, "--format", "concise"]).stdout,
    /:1:1: warning: .*empty lines/,
  );
});
