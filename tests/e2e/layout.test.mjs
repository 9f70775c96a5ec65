// The lint of the layout must be able to fail.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { newFolder, root, run, writeFile } from "./support.mjs";

for (const [file, line, status] of [
  ["check/a.cpp", '#include "core/say.hpp"', 0],
  ["native/a.cpp", "#include <thread>", 0],
  ["source/a.cpp", '#include "problems/walk.hpp"', 1],
  ["report/a.hpp", '#include "system/files.hpp"', 1],
  ["judge/a.cpp", "#include <thread>", 1],
  ["diagnose/a.cpp", "auto now = std::chrono::steady_clock::now();", 1],
]) {
  test(`${line} in ${file} gives status ${status}`, () => {
    const folder = newFolder();
    writeFile(file, `${line}\n`, folder);
    assert.equal(run(path.join(root, "scripts/lint-includes"), [folder]).status, status);
  });
}
