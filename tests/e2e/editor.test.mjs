// --input, and the lines that an editor or a pull request reads.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
  binary,
  dicegrid,
  newFolder,
  output,
  program,
  refused,
  root,
  shell,
  writeFile,
} from "./support.mjs";

const wrongSource = program("stamp.py", ["x, y = nx, ny", "x, y = nx, nx"]);
const [right, wrong] = [program("stamp.py"), wrongSource].map((text) => writeFile("main.py", text));
const input = "2 3 0 0 4\n0 1 2\n3 4 5\n1 1 1 4\n";

test("--input shows both outputs when they agree, and does not say Accepted", () => {
  const shown = output(["check", right, "--input", "-"], { input });
  assert.match(shown, /Right on this input[^]*Expected +Your/);
  assert.doesNotMatch(shown, /Accepted/);
});

test("--input explains and saves that very case", () => {
  const kept = newFolder();
  const result = dicegrid([
    "check",
    wrong,
    "--input",
    writeFile("my.in", input),
    "--json",
    "--save",
    kept,
  ]);
  const { counterexample, lines } = JSON.parse(result.stdout);
  assert.deepEqual([result.status, counterexample.input, lines[0].line], [1, input, 27]);
  assert.equal(fs.readFileSync(path.join(kept, "14499-1.in"), "utf8"), input);
});

test("an input file given as a solution is told of --input", () => {
  refused(["check", writeFile("my.in", input)], /--input/);
});

const hostile = "a, b/100%\n::error::x 14499.py";
const cwd = newFolder();
writeFile("내 폴더/14499.py", wrongSource, cwd);
writeFile(hostile, wrongSource, cwd);
const formatted = (name, format) => dicegrid(["check", name, "--format", format], { cwd }).stdout;

test("--format concise matches VS Code's $gcc pattern", () => {
  const gcc = /^(.*?):(\d+):(\d*):?\s+(?:fatal\s+)?(warning|error):\s+(.*)$/;
  const lines = formatted("내 폴더/14499.py", "concise").trimEnd().split("\n");
  const [, file, line, column, severity] = lines.at(-1).match(gcc);
  for (const each of lines) assert.match(each, gcc);
  assert.deepEqual([file, line, column, severity], ["내 폴더/14499.py", "27", "5", "error"]);
});

test("a hostile name stays on its one line in both formats", () => {
  assert.match(formatted(hostile, "concise"), /^(a, b\/100%\\.*:\d+:\d+: error: .*\n){3}$/);
  assert.match(
    formatted(hostile, "github"),
    /^(::error file=a%2C b\/100%25%0A%3A%3Aerror%3A%3Ax 14499\.py,line=\d+,col=\d+,title=[^:]*::.*\n){3}$/,
  );
});

test("the workflow for pull requests checks only what changed", () => {
  const workflow = fs.readFileSync(path.join(root, "examples/pull-request.yml"), "utf8");
  const step = workflow.match(/name: Check[^]*run: \|\n([^]*)/)[1];
  const repository = newFolder();
  const commit = () =>
    shell("git init -q && git add -A && git -c user.name=a -c user.email=a@a commit -qm a", [], {
      cwd: repository,
    });
  const env = {
    GITHUB_STEP_SUMMARY: writeFile("summary", ""),
    PATH: `${path.dirname(binary)}:${process.env.PATH}`,
  };
  const runStep = () =>
    shell(`set -eo pipefail\n${step}`, [], {
      cwd: repository,
      env: { ...env, RUNNER_TEMP: newFolder() },
    });

  writeFile("old/14499.py", wrongSource, repository);
  commit();
  writeFile("README.md", "14499", repository);
  writeFile("other/1000.py", "print(1)", repository);
  commit();
  assert.equal(runStep().status, 0);

  writeFile("-새 회원/$(x) 14499.py", wrongSource, repository);
  writeFile("cube-rounding-again.js", program("codetree.js"), repository);
  commit();
  const { status, stderr } = runStep();
  assert.equal(status, 1);
  assert.deepEqual(
    [...new Set(stderr.match(/^::error file=[^,]*/gm))],
    ["::error file=-새 회원/$(x) 14499.py"],
  );
  assert.match(stderr, /line=1,.*Input: [^]*line=27,/);
  assert.match(
    fs.readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"),
    /새 회원.*Runtime error[^]*cube-rounding.*Accepted/,
  );
});
