// Programs that misbehave get their verdict, and leave no process or file.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import {
  binary,
  check,
  checkCompiled,
  compiled,
  environment,
  newFolder,
  program,
  writeFile,
} from "./support.mjs";

const inC = (body) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(void) { ${body} }`;
const inJava = (body) => `class Main { public static void main(String[] a) { ${body} } }`;

const hoardInC =
  "for (;;) { char* volatile p = malloc(1 << 22); memset(p, 1, 1 << 22); usleep(500); }";
const hoardInJava = "var l = new java.util.ArrayList<int[]>(); for (;;) l.add(new int[1 << 20]);";
const tight = ["--time-limit", "0.5", "--memory-limit", "64"];

for (const [habit, verdict, name, source, args = tight] of [
  ["spins, with the default limits", "time_limit", "14499.c", inC("for (;;);"), []],
  ["sleeps", "time_limit", "14499.py", "import time\ntime.sleep(100)"],
  ["ignores SIGTERM", "time_limit", "14499.js", "process.on('SIGTERM', () => {}); for (;;);"],
  ["floods its output", "output_limit", "14499.c", inC('for (;;) puts("1234567");'), []],
  [
    "floods standard error",
    "output_limit",
    "14499.py",
    "import os\nwhile 1: os.write(2, b'x' * 9999)",
    [],
  ],
  ["hoards memory in C", "memory_limit", "14499.c", inC(hoardInC), []],
  [
    "hoards memory in a child",
    "memory_limit",
    "14499.c",
    inC(`if (fork()) pause(); ${hoardInC}`),
    tight.slice(2),
  ],
  ["hoards memory in Java", "memory_limit", "14499.java", inJava(hoardInJava), tight.slice(2)],
  [
    "hoards memory in Python",
    "memory_limit",
    "14499.py",
    "l = []\nwhile 1: l.append([1] * 99999)",
    tight.slice(2),
  ],
  ["exits with 3", "runtime_error", "14499.c", inC("return 3;")],
]) {
  test(`a program that ${habit}`, () =>
    assert.equal(check(name, source, [...args, "--reveal", "input"]).verdict, verdict));
}

test("a crash shows its signal, or the end of its stack trace", () => {
  assert.equal(check("14499.c", inC("*(volatile int*)0 = 1;")).counterexample.signal, "SIGSEGV");
  const thrown = check("14499 풀이.py", "x = []\nx[1]").counterexample.stderr;
  assert.match(thrown, /"14499 풀이.py", line 2[^]*IndexError/);
});

test("a JVM starts under a small limit, and our own memory is not counted as the program's", () => {
  for (const [name, megabytes] of [
    ["stamp.java", "32"],
    ["stamp.c", "8"],
  ]) {
    const report = check(`14499-${name}`, program(name), ["--memory-limit", megabytes]);
    assert.equal(report.verdict, "accepted");
  }
});

/** C that forks a child which never ends, and lists its process group in a file. */
function withChild() {
  const list = writeFile("pids", "");
  const code = `if (!fork()) for (;;) pause();
    FILE* f = fopen(getenv("PIDS"), "a"); fprintf(f, "%d\\n", getpgrp()); fclose(f);`;
  const groups = () => fs.readFileSync(list, "utf8").split("\n").filter(Boolean).map(Number);
  const assertAllGone = () => {
    assert.notEqual(groups().length, 0);
    for (const group of groups()) assert.throws(() => process.kill(-group, 0), { code: "ESRCH" });
  };
  return { code, env: { PIDS: list }, groups, assertAllGone };
}

test("no child survives a time-out", () => {
  const { code, env, assertAllGone } = withChild();
  assert.equal(checkCompiled(inC(`${code} for (;;);`), tight, env).verdict, "time_limit");
  assertAllGone();
});

test("no child survives a normal exit, nor delays the verdict", () => {
  const { code, env, assertAllGone } = withChild();
  const source = program(
    "stamp.c",
    ["#include <stdio.h>", "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>"],
    ["return 0;", `${code} return 0;`],
  );
  assert.equal(checkCompiled(source, [], env).verdict, "accepted");
  assertAllGone();
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  test(`no child or file survives ${signal}`, async () => {
    const { code, env, groups, assertAllGone } = withChild();
    const scratch = newFolder();
    const file = compiled(inC(`${code} for (;;);`));
    const judge = spawn(binary, ["check", file, "--time-limit", "100"], {
      env: environment({ ...env, TMPDIR: scratch }),
    });
    const ended = once(judge, "exit");
    while (groups().length === 0 && judge.exitCode === null) await sleep(20);
    judge.kill(signal);
    assert.deepEqual(await ended, [null, signal]);
    assertAllGone();
    assert.deepEqual(fs.readdirSync(scratch), []);
  });
}
