import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { generate, newFolder, output, refused } from "./support.mjs";
import { hashOfFolder, suiteHashes } from "./suite_hashes.mjs";

for (const [problem, hash] of Object.entries(suiteHashes)) {
  test(`${problem}: a seed gives one legal input in the clean format`, () => {
    const make = (seed) => output(["gen", "--problem", problem, "--seed", `${seed}`]);
    const inputs = [0, 1, 2, 3, 4, 5, 6, 2n ** 64n - 1n].map(make);
    for (const input of inputs) {
      assert.match(input, /^(\d+( \d+)*\n)+$/);
      output(["solve", "--strict", "--problem", problem], { input });
    }
    assert.equal(new Set(inputs).size, inputs.length);
    assert.equal(make(3), inputs[3]);
  });

  test(`${problem}: the exported suite has its pinned bytes`, () => {
    const folder = newFolder();
    output(["gen", "--problem", problem, "--suite", folder]);
    assert.equal(hashOfFolder(folder), hash);
  });
}

test("sizes are obeyed", () => assert.match(generate("23288", 3, 7, 11), /^3 7 11\n/));

test("an export that would replace a user's file writes nothing", () => {
  const folder = newFolder();
  const args = ["gen", "--problem", "14499", "--suite", folder];
  output(args);
  const [first, ...rest] = fs.readdirSync(folder).sort();
  fs.rmSync(path.join(folder, first));
  fs.writeFileSync(path.join(folder, rest.at(-1)), "mine");
  refused(args, /holds something else, so nothing was written/);
  assert.deepEqual(fs.readdirSync(folder).sort(), rest);
});
