// --watch sees every change that matters, and leaves nothing behind.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { binary, environment, newFolder, program, writeFile } from "./support.mjs";

/** `use` is given a function that waits for the next report. */
async function watching(args, use) {
  const scratch = newFolder();
  const judge = spawn(binary, ["check", "--watch", ...args], {
    env: environment({ TMPDIR: scratch }),
  });
  const ended = once(judge, "exit");
  let said = "";
  for (const stream of [judge.stdout, judge.stderr]) stream.on("data", (text) => (said += text));
  try {
    await use(async (last = "Waiting for the next save") => {
      while (!said.includes(last) && judge.exitCode === null) await sleep(20);
      const report = said;
      said = "";
      return report;
    });
  } finally {
    judge.kill("SIGINT");
  }
  assert.deepEqual(await ended, [null, "SIGINT"]);
  assert.deepEqual(fs.readdirSync(scratch), []);
}

const uncleared = (by) => program("stamp.py", ["board[x][y] = 0", by]);

test("each save is checked, and an unchanged failure is saved once", async () => {
  const [file, kept] = [writeFile("14499.py", uncleared("pass")), newFolder()];
  await watching([file, "--save", kept, "--reveal", "mistake"], async (next) => {
    assert.match(await next(), /1\. The exchange/);
    fs.writeFileSync(file, uncleared("pass # later"));
    assert.match(await next(), /failed last time still fails[^]*1\. The exchange/);
    assert.equal(fs.readdirSync(kept).length, 3);
    fs.renameSync(writeFile("draft", program("stamp.py")), file);
    const last = await next();
    assert.match(last, /Accepted[^]*failed last time is now right/);
    assert.match(last, /Now right: the exchange/);
  });
});

test("a new solution in the folder, and a module beside one, are seen", async () => {
  const first = writeFile("14499.py", program("stamp.py", ["import sys", "import sys, helper"]));
  const folder = path.dirname(first);
  writeFile("helper.py", "", folder);
  await watching([folder, "--reveal", "input"], async (next) => {
    assert.match(await next(), /Passed/);
    writeFile("helper.py", "1 / 0", folder);
    assert.match(await next(), /Runtime error/);
    writeFile("new/23288.py", program("score.py"), folder);
    assert.match(await next(), /23288\.py.*Accepted/);
  });
});

test("Ctrl-C stops the search for a fix, after the failing input was shown", async () => {
  const file = writeFile(
    "14499.cpp",
    program("stamp.cpp", ["down = g[r][c]", "down = 1 + g[r][c] / 2"]),
  );
  await watching([file], async (next) => assert.doesNotMatch(await next("Expected"), /Waiting/));
});
