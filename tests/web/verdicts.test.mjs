// The page gives the command's report, and no verdict where the browser is the cause.
import assert from "node:assert/strict";
import test, { after } from "node:test";

import { inJavaScriptWays } from "../e2e/streams.mjs";
import { check, problemOf, program, sourceOf } from "../e2e/support.mjs";
import { atExtremes, catalogued, uncatalogued } from "../e2e/wrong_programs.mjs";
import { checkInPage, openSite } from "./site.mjs";

const { page, close } = await openSite();
after(close);

/** Two of each language, chosen by a fixed shuffle. */
function sampleOf(programs) {
  let state = 1;
  const shuffled = programs
    .map((each) => [(state = (state * 48271) % 2147483647), each])
    .sort((a, b) => a[0] - b[0]);
  return [".py", ".js", ".c", ".cpp"].flatMap((extension) =>
    shuffled
      .map(([, each]) => each)
      .filter(([, name]) => name.endsWith(extension))
      .slice(0, 2),
  );
}

const wrong = [...catalogued, ...uncatalogued, ...atExtremes].filter(
  ([, name]) => !name.endsWith(".java"),
);
const right = ["stamp.py", "score.py", "stamp.js", "codetree.js", "score.c", "stamp.cpp"].map(
  (name) => ["nothing", name],
);

for (const [fault, name, ...edits] of [
  ...right,
  ...(process.env.ALL_PROGRAMS ? wrong : sampleOf(wrong)),
]) {
  test(`${fault} in ${name}, as the command finds it`, async () => {
    const [file, source] = [`${problemOf(name)}-${name}`, program(name, ...edits)];
    const { verdict, mistakes, lines } = check(file, source);
    const shown = await checkInPage(page, file, source);
    assert.deepEqual(
      [shown.verdict, shown.mistakes, shown.lines[0]],
      [verdict, mistakes.map(({ id }) => id).join(" + "), lines[0]?.line],
    );
  });
}

const inJs = (reading) =>
  program("stamp.js", [
    "const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n');",
    "function solve(lines) {",
  ]) + `}\n${reading}`;
const reader =
  "const rl = require('readline').createInterface({ input: process.stdin }), all = [];";
const indented = (text) => text.replace(/^/gm, "    ");

// prettier-ignore
for (const [habit, name, source] of [
  ["readline's events", "a.js", inJs(`${reader} rl.on('line', (l) => all.push(l)).on('close', () => { solve(all); process.exit(); });`)],
  ["for await", "a.js", inJs(`${reader} (async () => { for await (const l of rl) all.push(l); solve(all); })();`)],
  ["stdin's events", "a.js", inJs("let t = ''; process.stdin.on('data', (d) => (t += d)); process.stdin.on('end', () => solve(t.split('\\n')));")],
  ["a module", "a.js", `import {\nreadFileSync as read } from 'node:fs';\n${inJs("solve(read(0, 'utf8').split('\\n'));")}`],
  ["globals and prototypes", "a.js", `if (typeof seen !== 'undefined' || [].last) throw 1; seen = location = Map = 1; Array.prototype.last = 1;\n${program("stamp.js")}`],
  ["a thread", "a.py", `import threading\ndef main():\n${indented(program("score.py"))}\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()`],
  ["open(0) and a module's state", "a.py", `import math\nassert not hasattr(math, 'seen')\nmath.seen = 1\ninput = open(0).readline\n${program("score.py")}`],
  ["a local file", "a.py", `import sys\nsys.stdin = open('input.txt')\n${program("score.py")}`],
  ["freopen, under a name that tells no language", "a.txt", program("score.c", ["    scanf(\"%d %d %d\"", "    int new = 0; freopen(\"input.txt\", \"r\", stdin);\n    scanf(\"%d %d %d\""])],
  ["CP949 names", "a.py", Buffer.concat([Buffer.from("b5bf3d313b20bcad3d320a61737365727420b5bf213dbcad0a", "hex"), Buffer.from(program("stamp.py"))])],
  ["a long of 8 bytes", "a.c", program("score.c", ['printf("%d\\n", sum);', 'long big = sum; big <<= 20; printf("%d\\n", (int)(big >> 20));'])],
  ["console.assert and setPrompt", "a.js", inJs(`console.assert(1); ${reader} rl.setPrompt(""); rl.on('line', (l) => all.push(l)).on('close', () => solve(all));`)],
  ["/dev/stdin", "a.py", sourceOf("verdicts/dev-stdin.py")],
  ["os._exit", "a.py", sourceOf("verdicts/os-exit.py")],
  ["UTF-16", "a.py", Buffer.from(`\uFEFF# 풀이\r\n${program("stamp.py")}`, "utf16le")],
]) {
  test(`${habit} is accepted`, async () => {
    const { verdict, text } = await checkInPage(page, name, source);
    assert.equal(verdict, "accepted", text);
  });
}

const inC = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {\n${body} }`;

// prettier-ignore
for (const [verdict, name, source, line] of [
  ["time_limit", "14499.py", "x = 0\nwhile True:\n    x = 1", 2],
  ["time_limit", "14499.c", inC("for (volatile int i;;) i = 0;"), 5],
  ["output_limit", "14499.py", "while True: print('1' * 999)"],
  ["output_limit", "14499.js", "for (;;) console.log('1'.repeat(999));"],
  ["output_limit", "14499.c", inC('for (;;) puts("1234567");')],
  // Large blocks, since the page's time is by the clock and a busy machine would run out of it first.
  ["memory_limit", "14499.py", "l = []\nwhile 1: l.append(bytes(1 << 21))"],
  ["memory_limit", "14499.js", "const l = []; for (;;) l.push([1, 2]);"],
  ["memory_limit", "14499.js", "const l = []; for (let i = 0; ; i++) l[i] = new Array(1e6).fill(i);"],
  ["memory_limit", "14499.cpp", "int main() { for (;;) { char* volatile p = new char[1 << 26]; } }"],
  ["runtime_error", "14499.js", "let a;\na.b = 1;", 2],
  ["runtime_error", "14499.js", "function f() { return 1 + f(); }\nf();"],
  ["runtime_error", "14499.py", "\nimport colections", 2],
  ["runtime_error", "14499.py", "def f():\n    return 1 + f()\nf()", 2],
  ["runtime_error", "14499.cpp", "#include <cstdio>\nint f() { puts(\"0\"); }\nint main() { f(); }"],
  ["compile_error", "14499.js", "let a;\nlet a;", 2],
  ["compile_error", "14499.py", "\n\nprint(1))", 3],
  ["compile_error", "14499.c", inC("x = 1;"), 5],
  // Names that only look like what the browser lacks.
  ["compile_error", "14499.c", inC("clockwise = 1;"), 5],
  ["wrong_answer", "14499.c", `#define MOST longest\n${inC('puts("0");')}`],
]) {
  test(`${verdict} for ${JSON.stringify(source.slice(-40))}`, async () => {
    const shown = await checkInPage(page, name, source);
    assert.equal(shown.verdict, verdict, shown.text);
    if (line) assert.equal(shown.lines[0], line);
  });
}

// prettier-ignore
for (const [cause, name, source] of [
  [/no exceptions/, "23288.cpp", program("score.cpp", ["cout << ans;", "try { throw ans; } catch (long long a) { cout << a; }"])],
  [/deeper than a browser/, "codetree.js", `function deep(n) { return n ? 1 + deep(n - 1) : 0; }\n${program("codetree.js")}\ndeep(n > 9 ? 1e6 : 0);`],
  [/more slowly in a browser/, "23288.c", program("score.c", ["return 0;", "for (volatile long long i = 0; n == 20 && i < 1e11; i++);"])],
  [/cannot build it.*system/, "14499.c", inC('system("date");')],
  [/cannot build it.*x86/, "14499.cpp", `#include <immintrin.h>\n${program("stamp.cpp")}`],
  [/uses numpy/, "14499.py", "import numpy"],
  [/uses util/, "14499.js", "require('util');"],
]) {
  test(`no verdict where ${cause}`, async () => {
    const { verdict, text } = await checkInPage(page, name, source);
    assert.equal(verdict, "not_judged", text);
    assert.match(text, cause);
    assert.ok(await page.isVisible("#to-download"));
  });
}

test("open(0) gets the command's verdict, on a second check too", async () => {
  const source = sourceOf("verdicts/open-zero.py");
  const { verdict } = check("a.py", source);
  for (const name of ["a.py", "b.py"])
    assert.equal((await checkInPage(page, name, source)).verdict, verdict);
});

for (const header of ["vector", "bits/stdc++.h"]) {
  test(`with ${header}, only the checked build stops at an index past a vector's end`, async () => {
    const source = program(
      "stamp.cpp",
      ["<vector>", `<${header}>`],
      ["int cmd;", "int cmd;\nvector<int> spare(2);\nspare.pop_back();\nspare[1] = K;"],
    );
    const { verdict, text } = await checkInPage(page, "14499.cpp", source);
    assert.equal(verdict, "accepted", text);
    assert.match(text, /only by luck[^]*spare\[1\]/);
  });
}

test("a header that only GCC needs is named", async () => {
  const { text } = await checkInPage(page, "a.cpp", sourceOf("verdicts/no-cstring.cpp"));
  assert.match(text, /<cstring>/);
});

test("a syntax error quotes this program, not the one before", async () => {
  await checkInPage(page, "14499.py", "earlier = 1\nprint(earlier)\n");
  assert.doesNotMatch((await checkInPage(page, "14499.py", "x = 1\nreturn x\n")).text, /earlier/);
});

for (const [habit, source] of inJavaScriptWays) {
  test(`JavaScript that uses ${habit} gets the real Node's verdict`, async () => {
    const { verdict } = check("14499.js", source, ["--fresh", "--reveal", "input"]);
    assert.equal((await checkInPage(page, "14499.js", source)).verdict, verdict);
  });
}
