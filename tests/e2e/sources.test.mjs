// Source files as people keep them, built with the real compilers.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { RIGHT_PROGRAMS } from "./labelled.mjs";
import {
  check,
  dicegrid,
  example,
  ids,
  newFolder,
  problemOf,
  program,
  refused,
  root,
  run,
  writeFile,
} from "./support.mjs";

const asciiLocale = { LC_ALL: "C" };
const cp949 = (text) =>
  run("iconv", ["-f", "UTF-8", "-t", "CP949"], { input: Buffer.from(text), encoding: "buffer" })
    .stdout;

function accepted(name, source, notes = [], env = asciiLocale) {
  const report = check(name, source, [], env);
  assert.equal(report.verdict, "accepted", JSON.stringify(report));
  assert.deepEqual(ids(report.notes), notes);
  return report;
}

for (const name of RIGHT_PROGRAMS) {
  test(`${name} is accepted, and its problem told with no hint in the name`, () => {
    const report = accepted(`main${path.extname(name)}`, program(name), [], {});
    assert.equal(report.problem, problemOf(name));
  });
}

for (const problem of ["14499", "23288", "codetree"]) {
  test(`examples/${problem}.cpp is accepted`, () => {
    accepted(`${problem}.cpp`, fs.readFileSync(example(`${problem}.cpp`)));
  });
}

test("a wrong program's problem is told too", () => {
  const report = check("main.c", program("stamp.c", ["&x, &y", "&y, &x"]));
  assert.deepEqual([report.problem, ids(report.mistakes)], ["14499", ["start-swapped"]]);
});

test("a program that fits no problem gets a verdict, and a word about --problem", () => {
  const report = check("main.py", "print('hello')");
  assert.equal(report.verdict, "wrong_answer");
  assert.match(report.notes[0].text, /add --problem/);
});

const javaInPackage = (packageName, className) =>
  program(
    "stamp.java",
    ["import java.io", `package ${packageName};\nimport java.io`],
    ["public class Main", `class Helper {}\npublic class ${className}`],
  );

test("Java in a package, with a second class that is named unlike its file", () => {
  accepted("BOJ 14499.java", javaInPackage("boj.gold", "Solution"));
});

for (const LC_ALL of ["C", "C.UTF-8"]) {
  test(`Java with Korean names in CP949, under LC_ALL=${LC_ALL}`, () => {
    accepted("주사위\u2005굴리기.java", cp949(javaInPackage("백준", "주사위_굴리기")), [], {
      LC_ALL,
    });
  });
}

for (const name of ["stamp.c", "stamp.cpp", "stamp.java", "stamp.py", "stamp.js"]) {
  const extension = path.extname(name);
  const comment = `${extension === ".py" ? "#" : "//"} 똠방각하 주사위\n`;
  const windowsText = (comment + program(name)).replaceAll("\n", "\r\n");

  test(`${name} with a byte order mark, CRLF and pasted spaces`, () => {
    const source = `\uFEFF${windowsText.replaceAll("  ", "\u00A0 ")}`;
    accepted(`[14499] 내 풀이's $(x)${extension}`, source, ["pasted-spaces"]);
  });

  if (extension === ".java") continue;
  test(`${name} in CP949`, () => void accepted(`14499${extension}`, cp949(windowsText)));
}

for (const [habit, edit] of [
  ["spaces between its answers", ['printf("%d\\n"', 'printf(" %d "']],
  ["CRLF after its answers", ['printf("%d\\n"', 'printf("%d\\r\\n"']],
  ["prints to standard error", ["roll(d);", 'roll(d); fprintf(stderr, "at %d %d\\n", x, y);']],
]) {
  test(`a program with ${habit}`, () => void accepted("14499.c", program("stamp.c", edit)));
}

const atStart = "int n, m, x, y, k;";
const reopen = 'freopen("input.txt", "r", stdin);';
for (const [name, from, added, line] of [
  ["stamp.c", atStart, reopen, 20],
  ["stamp.c", atStart, `${reopen} freopen("output.txt", "w", stdout);`, 20],
  ["stamp.java", "BufferedReader br", 'System.setIn(new FileInputStream("src/res/in.txt"));', 16],
  ["stamp.py", "n, m, x, y, k =", "sys.stdin = open('입력.txt')\n", 3],
]) {
  test(`${name} with ${added.trim()} is judged on its logic`, () => {
    const source = program(name, [from, added + from]);
    const report = accepted(`14499${path.extname(name)}`, source, ["reads-local-file"]);
    assert.match(report.notes[0].text, new RegExp(`^line ${line} opens`));
  });
}

test("freopen under #ifndef ONLINE_JUDGE needs no note", () => {
  const guarded = `\n#ifndef ONLINE_JUDGE\n${reopen}\n#endif\n${atStart}`;
  accepted("14499.c", program("stamp.c", [atStart, guarded]));
});

test("a path outside the scratch folder is supplied, and nothing is written there", () => {
  const elsewhere = newFolder();
  for (const target of [`${elsewhere}/input.txt`, "../../input.txt"]) {
    const edit = ["import sys", `import sys; sys.stdin = open("${target}")`];
    accepted("14499.py", program("stamp.py", edit), ["reads-local-file"]);
  }
  assert.deepEqual(fs.readdirSync(elsewhere), []);
});

for (const [extension, source] of [
  ["c", "int main(void) {\n\n  return oops;\n}\n"],
  ["cpp", "int main() {\n\n  return oops;\n}\n"],
  ["java", "package 백준;\npublic class 풀이 {\n  int x = oops;\n}\n"],
  ["py", "x = 1\n\ndef oops(:\n"],
  ["js", "let x = 1;\n\nlet oops = ;\n"],
]) {
  test(`a compile error in .${extension} shows the user's own file name and line`, () => {
    const name = `내 풀이.${extension}`;
    const report = check(name, source, [], asciiLocale);
    assert.equal(report.verdict, "compile_error");
    assert.match(report.compiler_output, new RegExp(`${name}(:|", line )3`));
    assert.doesNotMatch(report.compiler_output, /solution\.|_u0|dicegrid-/);
  });

  test(`a missing compiler for .${extension} says what to install`, () => {
    const file = writeFile(`14499.${extension}`, source);
    refused(["check", file], /not found on the PATH[^]*winget install[^]*apt install/, {
      env: { PATH: newFolder() },
    });
  });
}

test("an executable, and any command through --run", () => {
  const folder = newFolder();
  const built = run("gcc", ["-w", `${root}/tests/programs/score.c`, "-o", `${folder}/my program`]);
  assert.equal(built.status, 0);
  for (const args of [["my program"], ["--run", "cat | './my program'", "--problem", "23288"]]) {
    const result = dicegrid(["check", ...args], { cwd: folder });
    assert.match(result.stdout, /Accepted \(23288\)/);
  }
});

test("a file of another kind is refused", () => {
  refused(["check", writeFile("main.rs", "fn main() {}")], /for anything else use --run/);
});
