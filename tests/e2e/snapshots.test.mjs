// Whole reports, so that any change in what is said is seen. UPDATE_SNAPSHOTS=1 writes them anew.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { FAULTS } from "./faults.mjs";
import { programsIn } from "./labelled.mjs";
import { dicegrid, problemOf, program, root, writeFile } from "./support.mjs";

const chosen =
  /^(bounce-two|crash-before|heading-called|late-mark|os-exit|packed|peeled|prints-an|roll-called|test-count)/;
const scripts = programsIn("tests/programs/claims").filter(({ name }) => chosen.test(name));
// These faults have no undefined behaviour, so the reports are the same with any compiler.
const compiled = Object.keys(FAULTS)
  .filter((name) => /\.(c|cpp|java)$/.test(name))
  .filter(
    (name, at, all) => all.findIndex((other) => path.extname(other) === path.extname(name)) === at,
  )
  .map((name) => ({ name, problem: problemOf(name), source: program(name, FAULTS[name].roll) }));

for (const [at, { name, problem, source }] of [...scripts, ...compiled].entries()) {
  const language = at % 2 === 0 ? "en" : "ko";
  test(`${name} in ${language}`, () => {
    const args = ["check", name, "--problem", problem, "--reveal", "fix", "--lang", language];
    // What a runtime writes as it crashes depends on its version.
    const report = dicegrid(args, { cwd: path.dirname(writeFile(name, source)) }).stdout.replace(
      /^ {2}Traceback[^]*?\n(?=\n|$)/m,
      "  (the traceback)\n",
    );
    const snapshot = path.join(root, "tests/snapshots/reports", `${name}.txt`);
    if (process.env.UPDATE_SNAPSHOTS) fs.writeFileSync(snapshot, report);
    assert.equal(report, fs.readFileSync(snapshot, "utf8"));
  });
}
