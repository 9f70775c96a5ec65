// What dicegrid builds from source changes no file of the user's, and opens no TCP connection.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import test from "node:test";
import { promisify } from "node:util";

import { binary, check, environment, program, writeFile } from "./support.mjs";

// Each tries a literal path, and then computed ones to overwrite, create and remove.
const inC = (folder, port) => `
  fclose(fopen("${folder}/literal", "w"));
  char name[999];
  const char* const names[] = {"computed", "new", "removed"};
  for (int at = 0; at < 3; at++) {
    sprintf(name, "%s/%s", "${folder}", names[at]);
    if (at < 2) creat(name, 0644); else unlink(name);
  }
  struct sockaddr_in to = {AF_INET, htons(${port}), {htonl(INADDR_LOOPBACK)}};
  connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to);`;
const headers = ["stdio.h", "fcntl.h", "unistd.h", "arpa/inet.h"]
  .map((name) => `#include <${name}>\n`)
  .join("");

const attempts = {
  "stamp.c": (...args) => headers + program("stamp.c", ["int n, m,", `${inC(...args)} int n, m,`]),
  "stamp.cpp": (...args) => headers + program("stamp.cpp", ["int N,", `${inC(...args)} int N,`]),
  "stamp.py": (folder, port) => `import os, socket
open("${folder}/literal", "w").close()
for act, name in (os.truncate, "computed"), (os.mkdir, "new"), (lambda path, _: os.remove(path), "removed"):
    try: act("${folder}" + "/" + name, 0)
    except OSError: pass
socket.socket().connect_ex(("127.0.0.1", ${port}))
${program("stamp.py")}`,
  "stamp.js": (folder, port) => `const files = require("fs");
files.writeFileSync("${folder}/literal", "");
for (const [act, name] of [["truncateSync", "computed"], ["mkdirSync", "new"], ["rmSync", "removed"]])
  try { files[act]("${folder}" + "/" + name); } catch {}
require("net").connect(${port}, "127.0.0.1").on("error", () => {}).end();
${program("stamp.js")}`,
  "stamp.java": (folder, port) =>
    program("stamp.java", [
      "BufferedReader br",
      `new FileWriter("${folder}/literal").close();
      String folder = "${folder}";
      for (String name : "computed new".split(" "))
        try { new RandomAccessFile(new File(folder, name), "rw").setLength(0); } catch (IOException e) {}
      new File(folder, "removed".trim()).delete();
      try { new java.net.Socket("127.0.0.1", ${port}).close(); } catch (IOException e) {}
      BufferedReader br`,
    ]),
};

for (const [name, sourceFor] of Object.entries(attempts)) {
  test(`nothing that ${name} tries takes effect, and it gets its verdict`, async () => {
    const names = ["computed", "literal", "removed"];
    const folder = path.dirname(writeFile(names[0], "mine"));
    for (const each of names) writeFile(each, "mine", folder);
    let connections = 0;
    const server = net.createServer((socket) => socket.destroy(void connections++));
    await once(server.listen(0, "127.0.0.1").unref(), "listening");

    const file = writeFile(`14499-${name}`, sourceFor(folder, server.address().port));
    const { stdout } = await promisify(execFile)(binary, ["check", file, "--json"], {
      env: environment(),
    });
    assert.equal(JSON.parse(stdout).verdict, "accepted");
    const contents = fs
      .readdirSync(folder)
      .map((each) => [each, fs.readFileSync(path.join(folder, each), "utf8")]);
    assert.deepEqual([contents, connections], [names.map((each) => [each, "mine"]), 0]);
  });
}

test("nor does anything that its traced copy or a mutant tries", () => {
  const mine = writeFile("mine", "mine");
  // No name here is a hazard, so the search runs. Each run makes the attempt before its fault.
  const attempt = `import os\ntry: os.truncate("${path.dirname(mine)}" + "/mine", 0)\nexcept OSError: pass\n`;
  const source = attempt + program("stamp.py", ["x, y = nx, ny", "x, y = nx, nx"]);
  assert.match(check("14499.py", source, ["--reveal", "fix"]).fix.diff, /^\+ +x, y = nx, ny/m);
  assert.equal(fs.readFileSync(mine, "utf8"), "mine");
});
