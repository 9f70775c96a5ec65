// ARM64 has other vector instructions and an unsigned char, and must give the same bytes.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { hashOfFolder, suiteHashes } from "../e2e/suite_hashes.mjs";
import { dicegrid, generate, newFolder, root, run } from "../e2e/support.mjs";
import { must } from "./support.mjs";

const program = path.join(root, "build/arm64/dicegrid");

for (const [problem, hash] of Object.entries(suiteHashes)) {
  test(`${problem}: the suite is the same`, () => {
    const folder = newFolder();
    must("qemu-aarch64", [program, "gen", "--problem", problem, "--suite", folder]);
    assert.equal(hashOfFolder(folder), hash);
  });

  test(`${problem}: a large case, whole or broken, gets the same result`, () => {
    const whole = generate(problem, 301, 301, 100_000);
    const broken = `${whole.slice(0, 5001)}é${whole.slice(5002)}`;
    for (const [input, status] of [
      [whole, 0],
      [broken, 2],
    ]) {
      const emulated = run("qemu-aarch64", [program, "solve"], { input });
      const { stdout, stderr } = dicegrid(["solve"], { input });
      assert.deepEqual(
        [emulated.status, emulated.stdout, emulated.stderr],
        [status, stdout, stderr],
      );
    }
  });
}
