// Each language's batch runner, held against real processes. Through `check`, a difference could hide
// behind the runs that confirm a failure.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { inJavaScriptWays, inJavaWays, inPythonWays } from "./streams.mjs";
import { binary, generate, newFolder, root, run, writeFile } from "./support.mjs";

// The second has no answer, and the third a single one.
const INPUTS = [generate(14499, 3, 4, 12), "1 1 0 0 1\n0\n1\n", "1 2 0 0 1\n0 7\n1\n"];
const runtime = (language, file) => `${root}/src/languages/${language}/runtime/${file}`;

/** With files for streams, as dicegrid gives them. */
function runWithFiles(words, input, cwd) {
  const [from, to] = [input, ""].map((text) => writeFile("stream", text));
  const script = `exec "$@" <"${from}" >>"${to}"`;
  const { status } = run("sh", ["-c", script, "sh", ...words], {
    cwd,
    env: { PYTHONUNBUFFERED: "", PYTHONDONTWRITEBYTECODE: "1" },
  });
  return { status, output: fs.readFileSync(to, "utf8") };
}

function outcomesOf(report) {
  if (report === "") return [];
  const start = report.indexOf("\n") + 1;
  const [status, , output, errors] = report.slice(0, start).split(" ").map(Number);
  const outcome = { status, output: report.slice(start, start + output) };
  return [outcome, ...outcomesOf(report.slice(start + output + errors))];
}

function assertEqual(alone, batch, cwd, mayStop = false) {
  const shared = outcomesOf(runWithFiles(batch, INPUTS.join("\0"), cwd).output);
  const fresh = INPUTS.map((input) => runWithFiles(alone, input, cwd));
  // A stand-in leaves a failure that may be its own to a real process.
  if (mayStop && fresh[shared.length]?.status) fresh.length = shared.length;
  assert.deepEqual(shared, fresh);
}

// Windows has no fork. There, os._exit ends the batch, and the rest run alone.
const WITHOUT_FORK = `import sys; sys.path.append("${runtime("python", "")}")
from batch import Batch, serve; serve(Batch, False)`;

for (const [habit, source] of inPythonWays) {
  test(`Python: ${habit}`, () => {
    const cwd = path.dirname(writeFile("a.py", source));
    assertEqual(["python3", "a.py"], ["python3", runtime("python", "batch.py"), "a.py"], cwd);
    if (source.includes("os._exit")) return;
    assertEqual(["python3", "a.py"], ["python3", "-c", WITHOUT_FORK, "a.py"], cwd);
  });
}

test("Java", async (all) => {
  const folder = newFolder();
  const files = inJavaWays.map(([, source], at) =>
    writeFile(`build/Way${at}.java`, source.replace("class Main", `class Way${at}`), folder),
  );
  const runtimes = ["Batch.java", "Mutants.java"].map((file) => runtime("java", file));
  assert.equal(run("javac", ["-d", `${folder}/build`, ...files, ...runtimes]).stderr, "");
  const cwd = fs.mkdtempSync(`${folder}/run`);
  const java = ["java", "-XX:TieredStopAtLevel=1", "-cp", "../build"];
  for (const [at, [habit]] of inJavaWays.entries()) {
    await all.test(habit, () =>
      assertEqual([...java, `Way${at}`], [...java, "dicegrid.Batch", `Way${at}`], cwd),
    );
  }
});

for (const [habit, source] of inJavaScriptWays) {
  test(`JavaScript: ${habit}`, () => {
    const cwd = path.dirname(writeFile("a.cjs", source));
    writeFile("dicegrid_body.js", source, cwd);
    const batch = path.join(path.dirname(binary), "src/batch.cjs");
    assertEqual(["node", "a.cjs"], ["node", batch, "a.cjs"], cwd, true);
  });
}
