// Whole reports, so that any change in what is said is seen. UPDATE_SNAPSHOTS=1 writes them anew.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { programsIn } from "./labelled.mjs";
import { dicegrid, root } from "./support.mjs";

const cwd = path.join(root, "tests/programs/claims");
const chosen =
  /^(bounce-two|crash-before|heading-called|late-mark|os-exit|packed|peeled|prints-an|roll-called|test-count)/;

for (const [at, { name, problem }] of programsIn(cwd)
  .filter((each) => chosen.test(each.name))
  .entries()) {
  const language = at % 2 === 0 ? "en" : "ko";
  test(`${name} in ${language}`, () => {
    const args = ["check", name, "--problem", problem, "--reveal", "fix", "--lang", language];
    // What a runtime writes as it crashes depends on its version.
    const report = dicegrid(args, { cwd }).stdout.replace(
      /^ {2}Traceback[^]*?\n(?=\n|$)/m,
      "  (the traceback)\n",
    );
    const snapshot = path.join(root, "tests/snapshots/reports", `${name}.txt`);
    if (process.env.UPDATE_SNAPSHOTS) fs.writeFileSync(snapshot, report);
    assert.equal(report, fs.readFileSync(snapshot, "utf8"));
  });
}
