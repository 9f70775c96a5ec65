// Each way of installing must work away from the checkout. scripts/package has made the packages.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { example, ids, newFolder, output, root, run } from "../e2e/support.mjs";
import { must } from "./support.mjs";

const [installed, packages] = [newFolder(), path.join(root, "build/packages")];
must("cmake", ["--install", path.join(root, "build/release"), "--prefix", installed]);

test("the plain CMake build configures, and its first target builds", () => {
  const folder = newFolder();
  must("cmake", ["-S", root, "-B", folder, "-DBUILD_TESTING=OFF"]);
  must("cmake", ["--build", folder, "--target", "dicegrid_core", "--parallel", "2"]);
  assert.ok(fs.existsSync(path.join(folder, "src/libdicegrid_core.a")));
});

test("every file has its checksum", () => {
  const checked = must("sha256sum", ["--check", "SHA256SUMS"], { cwd: packages });
  assert.equal(checked.match(/: OK$/gm).length, fs.readdirSync(packages).length - 1);
  assert.match(checked, /^dicegrid\.exe: OK/m);
});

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

  test(`${way}: it has the notices, and no path of the checkout`, () => {
    const notices = fs.readFileSync(path.join(prefix, "share/doc/dicegrid/NOTICES.txt"), "utf8");
    assert.equal(notices, must(program, ["--notices"]));
    for (const work of ["tree-sitter-python", "CLI11", "fmt", "utfcpp", "The GNU C Library"]) {
      assert.ok(notices.includes(`== ${work} ==`), work);
    }
    assert.equal(run("grep", ["-rlF", root, prefix]).stdout, "");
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
