// Runs that share one interpreter must come out as runs in fresh processes do.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { check, problemOf, program, writeFile } from "./support.mjs";
import { catalogued, uncatalogued } from "./wrong_programs.mjs";

const inPython = (code) => [
  "stamp.py",
  ["import sys", `import sys, os\nopen(os.environ["PIDS"], "a").write(f"{os.getpid()} ")\n${code}`],
];
const logPid = `try (FileWriter log = new FileWriter(System.getenv("PIDS"), true)) { log.write(ProcessHandle.current().pid() + " "); }`;
const inJava = (code, ...edits) => [
  "stamp.java",
  ["BufferedReader br", `${logPid} ${code} BufferedReader br`],
  ...edits,
];

// Each would fail its second run in a process if the state were not put back.
// prettier-ignore
for (const [habit, isShared, [name, ...edits]] of [
  ["keeps state in a module", true, inPython("import math, json\nfor m in (sys, math, json):\n    assert not hasattr(m, 'seen')\n    m.seen = 1")],
  ["raises the recursion limit", true, inPython("assert sys.getrecursionlimit() < 5000\nsys.setrecursionlimit(5000)")],
  ["reads open(0)", true, inPython("sys.stdin = open(0)")],
  ["calls exit", true, [...inPython(""), ["    print(top)\n", "    print(top)\nexit()\n"]]],
  ["leaves a file", false, inPython("name = 'le' + 'ft'\nassert not os.path.exists(name)\nos.close(os.open(name, os.O_CREAT))")],
  ["keeps state where it cannot be put back", false, inPython("assert 'x' not in sys.warnoptions\nsys.warnoptions.append('x')")],
  ["keeps state in a static field", true, inJava("if (calls++ > 0) return;", ["public class Main {", "public class Main { static int calls;"])],
  ["keeps state in a property", true, inJava('if (System.setProperty("seen", "1") != null) return;')],
  ["works in a thread", true, inJava("", ["public static void main(String[] args)", "public static void main(String[] a) { new Thread(() -> { try { Thread.sleep(5); go(); } catch (Exception e) {} }).start(); }\nstatic void go()"])],
  ["calls System.exit", false, inJava("", ["System.out.print(sb);", "System.out.print(sb); System.exit(0);"])],
]) {
  test(`a right ${name} that ${habit} is accepted`, () => {
    const PIDS = writeFile("pids", "");
    const report = check(`14499-${name}`, program(name, ...edits), [], { PIDS });
    assert.deepEqual([report.verdict, report.notes], ["accepted", []], JSON.stringify(report));
    const processes = new Set(fs.readFileSync(PIDS, "utf8").split(" ")).size;
    assert.equal(processes < 10, isShared, `${processes} processes`);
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
const shareable = [...catalogued, ...uncatalogued].filter(([, name]) => /\.(py|java)$/.test(name));
// Fresh JVMs are slow, so only DICEGRID_ALL=1 takes them all.
const sample = shareable.filter((_, at) => process.env.DICEGRID_ALL || at % 12 === 0);

for (const [fault, name, ...edits] of [neverFlushed, hangs, ...sample]) {
  test(`${fault} in ${name} gets the same report both ways`, () => {
    const [shared, fresh] = [[], ["--fresh"]].map((args) => {
      const options = ["--problem", problemOf(name), "--time-limit", "2", ...args];
      const { verdict, counterexample, mistakes } = check(name, program(name, ...edits), options);
      return { verdict, counterexample, mistakes };
    });
    assert.notEqual(shared.verdict, "accepted");
    assert.deepEqual(shared, fresh);
  });
}
