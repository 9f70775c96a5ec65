// Each way of installing must work with the source gone. This tests the last commit.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { example, ids, newFolder, output, root, run } from "../e2e/support.mjs";
import { must } from "./support.mjs";

const [source, installed, packages] = [newFolder(), newFolder(), newFolder()];
const build = path.join(source, "build");
must("git", ["clone", pathToFileURL(root).href, source]);
must("cmake", ["-S", source, "-B", build, "-DBUILD_TESTING=OFF"]);
must("cmake", ["--build", build, "--parallel", String(os.cpus().length)]);
must("cmake", ["--install", build, "--prefix", installed]);
must("cpack", ["-B", packages], { cwd: build });
fs.rmSync(source, { recursive: true });

function packageFile(ending) {
  const name = fs.readdirSync(packages).find((each) => each.endsWith(ending));
  return path.join(packages, name);
}

function installDeb() {
  const system = newFolder();
  const options = [`--root=${system}`, `--log=${system}/log`, "--force-not-root"];
  must("dpkg", [...options, "--force-bad-path", "--install", packageFile(".deb")]);
  return path.join(system, "usr");
}

function unpackArchive() {
  const folder = newFolder();
  must("tar", ["-xf", packageFile(".tar.gz"), "--strip-components=1", "-C", folder]);
  return folder;
}

for (const [way, prefix] of [
  ["cmake --install", installed],
  ["the .deb", installDeb()],
  ["the .tar.gz", unpackArchive()],
]) {
  const program = path.join(prefix, "bin/dicegrid");
  const cwd = newFolder();

  test(`${way}: one static file solves, traces to HTML and checks`, () => {
    assert.doesNotMatch(must("readelf", ["--dynamic", program]), /NEEDED/);
    const input = example("23288.in");
    assert.equal(must(program, ["solve", input], { cwd }), output(["solve", input]));

    must(program, ["trace", input, "-o", "replay.html"], { cwd });
    const page = fs.readFileSync(path.join(cwd, "replay.html"), "utf8");
    assert.equal(page, output(["trace", input, "--format", "html"]));

    const checked = run(program, ["check", example("wrong_14499.cpp"), "--json"], { cwd });
    assert.deepEqual(ids(JSON.parse(checked.stdout).mistakes), ["ignored-exchanges"]);
  });

  test(`${way}: the man page has every option of the help`, () => {
    const page = must("man", ["-l", path.join(prefix, "share/man/man1/dicegrid.1")]);
    for (const option of output(["--help-all"]).match(/--[a-z-]+/g)) {
      assert.ok(page.includes(option), option);
    }
    assert.match(page, /^TRACE\n[^]*--from[^]*^CHECK\n[^]*--save[^]*^GEN\n[^]*--suite/m);
    assert.ok(page.includes(output(["--version"]).trim()));
  });

  test(`${way}: a CMake project links the library`, () => {
    const project = path.join(root, "tests/ship/consumer");
    must("cmake", ["-S", project, "-B", cwd, `-DCMAKE_PREFIX_PATH=${prefix}`]);
    must("cmake", ["--build", cwd]);
    const total = output(["solve", example("23288.in")]);
    assert.equal(must(path.join(cwd, "consumer"), []), `${total}ESWNS\n`);
  });
}

test("the .deb has the program's version and depends on nothing", () => {
  const field = (name) => must("dpkg-deb", ["--field", packageFile(".deb"), name]).trim();
  assert.equal(`dicegrid ${field("Version")}\n`, output(["--version"]));
  assert.equal(field("Depends"), "");
});
