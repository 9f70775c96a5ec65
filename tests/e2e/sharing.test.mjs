// Runs that share one interpreter must come out as runs in fresh processes do.
import assert from "node:assert/strict";
import test from "node:test";

import { check, oneIn, problemOf, program } from "./support.mjs";
import { catalogued, uncatalogued } from "./wrong_programs.mjs";

const inPython = (code) => ["stamp.py", ["import sys", `import sys, os\n${code}`]];
const inJava = (code, ...edits) => [
  "stamp.java",
  ["BufferedReader br", `${code} BufferedReader br`],
  ...edits,
];
const inJavaScript = (code) => ["stamp.js", ["const lines", `${code}\nconst lines`]];

// Each would fail its second run in a process if the state were not put back.
// prettier-ignore
for (const [habit, [name, ...edits]] of [
  ["keeps state in a module", inPython("import math, json\nfor m in (sys, math, json):\n    assert not hasattr(m, 'seen')\n    m.seen = 1")],
  ["raises the recursion limit", inPython("assert sys.getrecursionlimit() < 5000\nsys.setrecursionlimit(5000)")],
  ["reads open(0)", inPython("sys.stdin = open(0)")],
  ["calls exit", [...inPython(""), ["    print(top)\n", "    print(top)\nexit()\n"]]],
  ["leaves a file", inPython("name = 'le' + 'ft'\nassert not os.path.exists(name)\nos.close(os.open(name, os.O_CREAT))")],
  ["keeps state where it cannot be put back", inPython("assert 'x' not in sys.warnoptions\nsys.warnoptions.append('x')")],
  ["keeps state in a static field", inJava("if (calls++ > 0) return;", ["public class Main {", "public class Main { static int calls;"])],
  ["keeps state in a property", inJava('if (System.setProperty("seen", "1") != null) return;')],
  ["works in a thread", inJava("", ["public static void main(String[] args)", "public static void main(String[] a) { new Thread(() -> { try { Thread.sleep(5); go(); } catch (Exception e) {} }).start(); }\nstatic void go()"])],
  ["calls System.exit", inJava("", ["System.out.print(sb);", "System.out.print(sb); System.exit(0);"])],
  ["keeps state in globals and prototypes", inJavaScript("if (globalThis.seen || [].last) throw 1; seen = Array.prototype.last = 1;")],
  ["keeps state in a module", inJavaScript("if (require('os').seen) throw 1; require('os').seen = 1;")],
]) {
  test(`a right ${name} that ${habit} is accepted`, () => {
    const report = check(`14499-${name}`, program(name, ...edits));
    assert.deepEqual([report.verdict, report.notes], ["accepted", []], JSON.stringify(report));
  });
}

const neverFlushed = [
  "a writer that is never flushed",
  "stamp.java",
  ["System.out.print(sb);", "new PrintWriter(System.out).print(sb);"],
];
const hangs = [
  "a hang on one test",
  "stamp.py",
  ["    roll(d)\n", "    roll(d)\n    while k == 12: pass\n"],
];
const shareable = [...catalogued, ...uncatalogued].filter(([, name]) => /\.(py|js)$/.test(name));

for (const [fault, name, ...edits] of [neverFlushed, hangs, ...oneIn(25, shareable)]) {
  test(`${fault} in ${name} gets the same report both ways`, () => {
    const [shared, fresh] = [[], ["--fresh"]].map((args) => {
      const options = [
        "--problem",
        problemOf(name),
        ...(fault === hangs[0] ? ["--time-limit", "0.5"] : []),
        "--reveal",
        "input",
        ...args,
      ];
      const { verdict, counterexample } = check(name, program(name, ...edits), options);
      return { verdict, counterexample };
    });
    assert.notEqual(shared.verdict, "accepted");
    assert.deepEqual(shared, fresh);
  });
}
