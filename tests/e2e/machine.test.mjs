// The machine's faults are never the learner's.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import {
  binary,
  check,
  checkCompiled,
  compiled,
  dicegrid,
  environment,
  newFolder,
  program,
  run,
  sanitized,
  shell,
  writeFile,
} from "./support.mjs";

const which = (name) => shell(`command -v ${name}`).stdout.trim();
const firstCore = shell("taskset -cp $$").stdout.match(/: (\d+)/)[1];

/** A folder for the PATH that holds these shell scripts. */
function launchers(scripts) {
  const folder = newFolder();
  for (const [name, body] of Object.entries(scripts)) {
    writeFile(name, `#!/bin/sh\n${body}\n`, folder, 0o755);
  }
  return folder;
}

function assertNotJudged(result, cause) {
  assert.equal(result.status, 2, result.stdout);
  const report = JSON.parse(result.stdout);
  assert.deepEqual([report.verdict, report.counterexample], ["not_judged", null]);
  assert.match(report.error, cause);
  assert.match(result.stderr, cause);
}

const inC = (...edits) =>
  program(
    "stamp.c",
    ["<stdio.h>", "<stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>"],
    ...edits,
  );
const atStart = "int n, m, x, y, k;";

test("time that a program spends waiting for its core is not held against it", () => {
  // On one test it needs 0.3 s of the processor, and ten times that by the clock.
  const built = compiled(
    inC(["return 0;", "while (n * m == 1 && k == 4 && clock() < 0.3 * CLOCKS_PER_SEC); return 0;"]),
  );
  const loops = Array.from({ length: 9 }, () =>
    spawn("taskset", ["-c", firstCore, "timeout", "100", "sh", "-c", "while :; do :; done"]),
  );
  try {
    const result = run("taskset", ["-c", firstCore, binary, "check", built, "--time-limit", "0.5"]);
    assert.match(result.stdout, /It passed all/);
  } finally {
    for (const loop of loops) loop.kill();
  }
});

test("a first launch that is held up past the limit is tried again", () => {
  const slowOnce = `${atStart} if (unlink(getenv("FIRST")) == 0) sleep(9);`;
  const FIRST = writeFile("first", "");
  assert.equal(
    checkCompiled(inC([atStart, slowOnce]), ["--time-limit", "0.5"], { FIRST }).verdict,
    "accepted",
  );
  assert.ok(!fs.existsSync(FIRST));
});

test("the counterexample is the same on one slow core as on all", () => {
  const source = inC(
    ["dice[6] = map[x][y];", "dice[6] += map[x][y];"],
    [atStart, `${atStart} if (getenv("SLOW")) usleep(60000);`],
  );
  const quick = checkCompiled(source);
  const args = ["-c", firstCore, binary, "check", compiled(source), "--json"];
  const slow = JSON.parse(run("taskset", args, { env: { SLOW: "1" } }).stdout);
  assert.deepEqual(quick.mistakes, []);
  assert.deepEqual(slow.counterexample, quick.counterexample);
});

for (const [limit, name] of [
  ["-f 8", "stamp.cpp"],
  ["-f 0", "stamp.py"],
  ["-n 7", "stamp.cpp"],
  ["-v 60000", "stamp.cpp"],
  ["-v 400000", "stamp.java"],
]) {
  test(
    `ulimit ${limit} is blamed on the machine, for ${name}`,
    { skip: sanitized && "the sanitizers need more" },
    () => {
      const file = writeFile(`14499-${name}`, program(name));
      assertNotJudged(
        shell(`ulimit ${limit}; exec "$0" check "$1" --json`, [file]),
        /ulimit|too large|open files/,
      );
    },
  );
}

for (const [fault, said] of [
  ["a full disk", "fatal error: error writing to ./cc1.s: No space left on device"],
  ["ulimit -u", "gcc: fatal error: cannot execute cc1: vfork: Resource temporarily unavailable"],
]) {
  test(`a compiler that meets ${fault} gives no verdict`, () => {
    const env = { PATH: launchers({ gcc: `echo '${said}' >&2; exit 1` }) };
    const result = dicegrid(["check", writeFile("14499.c", inC()), "--json"], { env });
    assertNotJudged(result, new RegExp(said.split(": ").at(-1)));
  });
}

test("a launcher with nothing behind it is passed over, or else named", () => {
  const hollow = launchers({
    python3: "echo 'No installed Python found!' >&2; exit 103",
    javac: "echo 'Unable to locate a Java Runtime.' >&2; exit 1",
  });
  for (const [name, advice] of [
    ["stamp.py", /No installed Python[^]*winget/],
    ["stamp.java", /locate a Java[^]*cask temurin/],
  ]) {
    assert.equal(
      check(`14499-${name}`, program(name), [], { PATH: `${hollow}:${process.env.PATH}` }).verdict,
      "accepted",
    );
    assertNotJudged(
      dicegrid(["check", writeFile(name, program(name)), "--json"], { env: { PATH: hollow } }),
      advice,
    );
  }
});

test("Java runs with the java beside the real javac, whatever JAVA_TOOL_OPTIONS says", () => {
  const folder = launchers({ java: "echo UnsupportedClassVersionError >&2; exit 1" });
  fs.symlinkSync(fs.realpathSync(which("javac")), path.join(folder, "javac"));
  const env = { PATH: folder, JAVA_TOOL_OPTIONS: "-XX:+UseG1GC" };
  assert.equal(check("14499.java", program("stamp.java"), [], env).verdict, "accepted");
});

test("--run with a missing program gives no verdict", () => {
  const args = ["check", "--run", "no-such-pypy main.py", "--problem", "14499", "--json"];
  assertNotJudged(dicegrid(args), /could not start.*no-such-pypy/);
});

test("Ctrl-Z stops the program too, and the pause is not held against it", async () => {
  const PID = writeFile("pid", "");
  const waits = `${atStart} FILE* f = fopen(getenv("PID"), "r+");
    if (f) {
      f = freopen(NULL, "a", f);
      fprintf(f, "%d ", getpid());
      fclose(f);
      while (access(getenv("PID"), F_OK) == 0) usleep(1000);
    }`;
  const file = compiled(inC([atStart, waits]));
  const judge = spawn(binary, ["check", file], { env: environment({ PID }) });
  const ended = once(judge, "exit");
  const pids = () => fs.readFileSync(PID, "utf8").match(/\d+/g) ?? [];
  while (pids().length === 0) await sleep(1);
  const state = (pid) => fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(" ")[2];
  judge.kill("SIGTSTP");
  await sleep(4500);
  // Another run may have been starting just as the signal came.
  const whileStopped = [...new Set(pids().map(state))];
  fs.rmSync(PID);
  judge.kill("SIGCONT");
  assert.deepEqual([whileStopped, ...(await ended)], [["T"], 0, null]);
});

test("no two runs overlap when each may take all the free memory", () => {
  const alone = `${atStart} if (symlink("x", getenv("LOCK"))) return 9; usleep(3000); unlink(getenv("LOCK"));`;
  const env = { LOCK: path.join(newFolder(), "lock") };
  assert.equal(
    checkCompiled(inC([atStart, alone]), ["--memory-limit", "1000000"], env).verdict,
    "accepted",
  );
});
