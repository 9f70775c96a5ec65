// What the docs show must be what the program does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { binary, newFolder, output, root, shell } from "./support.mjs";

const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
const pages = [
  ...fs.readdirSync(root),
  ...fs.readdirSync(path.join(root, "docs")).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));

for (const page of pages) {
  test(`${page} shows real output, and its links lead somewhere`, () => {
    const cwd = newFolder();
    fs.cpSync(path.join(root, "examples"), path.join(cwd, "examples"), { recursive: true });
    const env = {
      PATH: `${path.dirname(binary)}:${process.env.PATH}`,
      LC_ALL: "",
      LC_MESSAGES: "",
      LANG: page.endsWith(".ko.md") ? "ko_KR.UTF-8" : "C.UTF-8",
    };
    for (const [, block] of read(page).matchAll(/^```console\n([^]*?)^```/gm)) {
      for (const [, command, shown] of block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        assert.equal(shell(`exec 2>&1; ${command}`, [], { cwd, env }).stdout, shown, command);
      }
    }
    for (const [, target] of read(page).matchAll(/[^[]\]\(([^)#]+)/g)) {
      assert.ok(fs.existsSync(path.join(root, path.dirname(page), target)), target);
    }
  });
}

test("the library's page shows the project that is built against the packages", () => {
  for (const name of ["CMakeLists.txt", "main.cpp"]) {
    assert.ok(read("docs/library.md").includes(read(`tests/ship/consumer/${name}`)), name);
  }
});

test("the commands' page has every option of the help", () => {
  for (const option of output(["--help-all"]).match(/(?<!-o, )--[a-z-]+/g)) {
    assert.ok(read("docs/commands.md").includes(option), option);
  }
});
