// Faults that show only at the judge's limits.
import assert from "node:assert/strict";
import test from "node:test";

import { check, problemOf, program } from "./support.mjs";
import { atExtremes } from "./wrong_programs.mjs";

for (const [index, [fault, name, ...edits]] of atExtremes.entries()) {
  // Only the tests named "random" depend on the seed, as a unit test shows.
  const seed = `${index * 7919}`;
  test(`${fault} is caught with seed ${seed}`, () => {
    const args = ["--problem", problemOf(name), "--seed", seed, "--reveal", "input"];
    const report = check(name, program(name, ...edits), args);
    assert.equal(report.verdict, name.endsWith(".java") ? "runtime_error" : "wrong_answer");
  });
}
