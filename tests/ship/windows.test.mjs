// dicegrid.exe under Wine, judging cross-compiled programs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { hashOfFolder, suiteHashes } from "../e2e/suite_hashes.mjs";
import {
  environment,
  example,
  ids,
  newFolder,
  onTerminal,
  output,
  program,
  root,
  run,
  writeFile,
} from "../e2e/support.mjs";
import { must } from "./support.mjs";

const exe = path.join(root, "build/windows/dicegrid.exe");
const onDriveZ = (file) => `Z:${file.replaceAll("/", "\\")}`;

// A Windows of our own, without Wine's debugger or the parts that it would offer to download.
const wine = {
  WINEPREFIX: newFolder(),
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml,winedbg.exe=",
  // Debian's Wine has no preloader. If Linux happens to put the heap over 0x7ffe0000, which Wine
  // needs, a process fails to start with "Internal error". With this, malloc makes no such heap.
  MALLOC_MMAP_THRESHOLD_: "0",
};
Object.assign(process.env, wine);
// The compiler would be several times slower with Wine's malloc setting.
const usualMalloc = { MALLOC_MMAP_THRESHOLD_: undefined };
const server = spawn("wineserver", ["--foreground", "--persistent"], {
  env: environment(),
  stdio: "ignore",
});
after(async () => {
  server.kill("SIGINT");
  await once(server, "exit");
});
await sleep(500);
must("wine", ["wineboot", "--init"], { stdio: "ignore" });

const scratch = path.join(newFolder(), "임시 폴더");
fs.mkdirSync(scratch);
const setting = ["add", "HKCU\\Environment", "/v", "TMP", "/d", onDriveZ(scratch), "/f"];
must("wine", ["reg", ...setting]);

const cwd = path.join(newFolder(), "내 문서");
fs.mkdirSync(cwd);
const dicegridExe = (args, options) => run("wine", [exe, ...args], { cwd, ...options });

function compile(name, source, folder = cwd) {
  const built = path.join(folder, name);
  const options = ["-O2", "-static", "-o", built];
  must("x86_64-w64-mingw32-g++-posix", [writeFile("main.cpp", source), ...options], {
    env: usualMalloc,
  });
  return name;
}

function check(args, env) {
  const result = dicegridExe(["check", "--json", ...args], { env });
  assert.notEqual(result.stdout, "", result.stderr);
  assert.deepEqual(fs.readdirSync(scratch), [], "files were left behind");
  return JSON.parse(result.stdout);
}

const right = compile("맞는 풀이.exe", program("score.cpp"));

test("it needs no DLL but Windows' own", () => {
  const imports = must("x86_64-w64-mingw32-objdump", ["-p", exe]).match(/(?<=DLL Name: ).*/g);
  assert.deepEqual(imports.sort(), ["ADVAPI32.dll", "KERNEL32.dll", "msvcrt.dll"]);
});

test("it solves and traces a file with a Hangul name, as on Linux", () => {
  const file = writeFile("예제 입력.txt", fs.readFileSync(example("14499.in")), cwd);
  assert.equal(dicegridExe(["solve", "예제 입력.txt"]).stdout, output(["solve", file]));
  for (const round of ["new", "replaced"]) {
    assert.equal(dicegridExe(["trace", "예제 입력.txt", "-o", "재생.html"]).status, 0, round);
    const page = fs.readFileSync(path.join(cwd, "재생.html"), "utf8");
    assert.equal(page, output(["trace", file, "--format", "html"]));
  }
  assert.match(dicegridExe(["solve", "없는 파일"]).stderr, /없는 파일: cannot read it/);
});

test("it reads UTF-16 from a pipe, as PowerShell writes it", () => {
  const text = fs.readFileSync(example("23288.in"), "utf8");
  const input = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  assert.equal(dicegridExe([], { input }).stdout, output(["solve"], { input: text }));
});

test("a console gets Hangul and colour", () => {
  const shown = onTerminal('wine "$1" trace "$2" --lang ko', [exe, example("23288.in")]);
  assert.match(shown, /동쪽/);
  assert.ok(shown.includes("\x1b["));
});

for (const [problem, hash] of Object.entries(suiteHashes)) {
  test(`the suite of ${problem} is the same as on Linux`, () => {
    assert.equal(
      dicegridExe(["gen", "--problem", problem, "--suite", `묶음 ${problem}`]).status,
      0,
    );
    assert.equal(hashOfFolder(path.join(cwd, `묶음 ${problem}`)), hash);
  });
}

test("it accepts a right program, as a file and as a command", () => {
  for (const args of [[right], ["--run", `"${right}"`, "--problem", "23288"]]) {
    const { problem, verdict } = check(args);
    assert.deepEqual([problem, verdict], ["23288", "accepted"]);
  }
});

test("dicegrid's own processor time is not charged to the program", () => {
  assert.equal(check([right, "--time-limit", "0.1"]).verdict, "accepted");
});

test("it names a wrong program's mistake, expands a wildcard and saves the case", () => {
  compile("틀린 풀이.exe", program("stamp.cpp", [">> r >> c", ">> c >> r"]));
  const report = check(["틀린*.exe", "--save", "반례"]);
  assert.deepEqual([report.solution, ...ids(report.mistakes)], ["틀린 풀이.exe", "start-swapped"]);
  const saved = fs.readFileSync(path.join(cwd, "반례/14499-1.in"), "utf8");
  assert.equal(saved, report.counterexample.input);
});

const withMain = (body) => `#include <windows.h>
#include <cstdio>
#include <cstdlib>
#include <cstring>
int main(int argc, char** argv) { ${body} }`;

test("it ends a spinning program with its children", () => {
  const spinner = withMain(`
    FILE* log = fopen(getenv("STARTED"), "a"); fputs(getenv("TMP"), log); fputs(argc > 1 ? " child " : " parent ", log); fclose(log);
    char line[] = "spinner.exe child"; STARTUPINFOA startup{sizeof startup}; PROCESS_INFORMATION made;
    if (argc == 1) CreateProcessA(0, line, 0, 0, 0, 0, 0, 0, &startup, &made);
    for (;;) Sleep(1);`);
  const started = writeFile("started", "");
  const args = [compile("spinner.exe", spinner), "--problem", "14499"];
  assert.equal(check(args, { STARTED: onDriveZ(started) }).verdict, "time_limit");
  const log = fs.readFileSync(started, "utf8");
  assert.match(log, /parent .* child/);
  assert.ok(log.startsWith(onDriveZ(path.dirname(scratch))), "the scratch folder was not used");
  const running = must("wine", ["wmic", "process", "get", "name"]).replaceAll("\0", "");
  assert.match(running, /services\.exe/);
  assert.doesNotMatch(running, /spinner/);
});

test("a program inherits no file but its three streams", () => {
  const counter = withMain(`int files = 0;
    for (size_t handle = 4; handle < 2048; handle += 4) {
      DWORD flags = 0;
      files += GetHandleInformation((HANDLE)handle, &flags) && flags & HANDLE_FLAG_INHERIT &&
               GetFileType((HANDLE)handle) != FILE_TYPE_UNKNOWN;
    }
    printf("%d files", files);`);
  const report = check([compile("14499-counter.exe", counter)]);
  assert.equal(report.counterexample.actual, "3 files");
});

for (const [verdict, body, signal = null] of [
  ["runtime_error", "*(volatile int*)0 = 1;", "ACCESS_VIOLATION"],
  ["output_limit", 'for (;;) printf("%9999d", 1);'],
  [
    "memory_limit",
    "for (;;) { void* volatile p = malloc(1 << 22); memset(p, 1, 1 << 22); Sleep(2); }",
  ],
]) {
  test(`it gives ${verdict}`, () => {
    const name = compile(`14499-${verdict}.exe`, withMain(body));
    const report = check([name, "--memory-limit", "64", "--time-limit", "20"]);
    assert.deepEqual([report.verdict, report.counterexample.signal], [verdict, signal]);
  });
}

test("it carries its notices", () => {
  assert.match(dicegridExe(["--notices"]).stdout, /== tree-sitter ==[^]*== MinGW-w64 ==/);
});

test("the system's own words for an error are readable", () => {
  fs.mkdirSync(path.join(cwd, "폴더.html"));
  writeFile("input.txt", fs.readFileSync(example("14499.in")), cwd);
  // In this locale, Wine's ANSI code page is 949 and its own texts are Korean.
  const env = { LC_ALL: "ko_KR.UTF-8", LOCPATH: newFolder() };
  must("localedef", ["-i", "ko_KR", "-f", "UTF-8", path.join(env.LOCPATH, env.LC_ALL)]);
  const { status, stderr } = dicegridExe(["trace", "input.txt", "-o", "폴더.html"], { env });
  assert.equal(status, 2);
  assert.match(stderr, /폴더\.html: /);
  assert.doesNotMatch(stderr, /\\x|\uFFFD/);
});

test("--run of a missing command is the machine's fault", () => {
  const result = dicegridExe(["check", "--run", "pypy3 main.py", "--problem", "14499"]);
  assert.equal(result.status, 2, result.stdout);
});

test("a launcher with no Python behind it is the machine's fault", () => {
  writeFile("14499.py", "print(0)", cwd);
  assert.match(dicegridExe(["check", "14499.py"]).stderr, /winget install Python/);

  const folder = path.join(newFolder(), "프로그램 파일");
  fs.mkdirSync(folder);
  const echo = 'for (int i = 1; i < argc; ++i) fprintf(stderr, "<%s>", argv[i]); return 103;';
  compile("py.exe", withMain(echo), folder);
  const { verdict, error } = check(["14499.py"], { WINEPATH: onDriveZ(folder) });
  assert.equal(verdict, "not_judged");
  assert.match(error, /<dicegrid_syntax\.py><solution\.py>[^]*winget install Python/);
});

// Wine has no compiler. This g++.exe leaves its arguments in a file, and waits for Linux's MinGW.
const forwarder = withMain(`FILE* file = fopen("asked.new", "w");
  for (int i = 1; i < argc; ++i) fprintf(file, "%s|", argv[i]);
  fclose(file); rename("asked.new", "asked");
  while (!(file = fopen("status", "r"))) Sleep(20);
  FILE* errors = fopen("errors", "rb");
  for (int byte; (byte = fgetc(errors)) != EOF;) fputc(byte, stderr);
  return fgetc(file) - '0';`);

async function checkWithMingw(name, source, ...args) {
  const folder = newFolder();
  compile("g++.exe", forwarder, folder);
  writeFile(name, source, cwd);
  const judge = spawn("wine", [exe, "check", "--json", name, ...args], {
    cwd,
    env: environment({ WINEPATH: onDriveZ(folder) }),
  });
  let [printed, isRunning] = ["", true];
  judge.stdout.on("data", (text) => (printed += text)).on("end", () => (isRunning = false));
  while (isRunning) {
    for (const asked of run("find", [scratch, "-name", "asked"])
      .stdout.split("\n")
      .filter(Boolean)) {
      const words = fs.readFileSync(asked, "utf8").split("|").slice(0, -1);
      assert.doesNotMatch(words.join(), /[^ -~]/, "MinGW cannot open a Hangul path");
      fs.rmSync(asked);
      const { status, stderr } = run("x86_64-w64-mingw32-g++-posix", words, {
        cwd: path.dirname(asked),
        env: usualMalloc,
      });
      writeFile("errors", stderr, path.dirname(asked));
      fs.renameSync(
        writeFile("status.new", String(status), path.dirname(asked)),
        `${path.dirname(asked)}/status`,
      );
    }
    await sleep(50);
  }
  const report = JSON.parse(printed);
  assert.notEqual(report.verdict, "not_judged", report.error);
  return report;
}

test("it builds under a Hangul folder, and finds the line", async () => {
  const source = program("stamp.cpp", ["down = g[r][c]", "down += g[r][c]"]);
  const { observed, lines } = await checkWithMingw("14499 풀이.cpp", source);
  assert.deepEqual([observed.part, lines[0].certainty], ["die", "proven"]);
  assert.match(source.split("\n")[lines[0].line - 1], /down \+= /);
});

test("its checked build finds a write outside an array", async () => {
  const source = program("stamp.cpp", [
    "cin >> cmd;",
    "cin >> cmd; static int a[2][1]; a[0][K % 2] = 1;",
  ]);
  const { notes } = await checkWithMingw("14499.cpp", source);
  assert.deepEqual(
    notes.map(({ id, line }) => [id, line]),
    [["undefined-behaviour", 16]],
  );
});
