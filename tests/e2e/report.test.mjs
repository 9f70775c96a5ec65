// What check prints and keeps.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
  dicegrid,
  example,
  jsonLines,
  newFolder,
  onTerminal,
  output,
  program,
  refused,
  widthOf,
  writeFile,
} from "./support.mjs";

const right = writeFile("14499-right.c", program("stamp.c"));
const wrong = writeFile(
  "14499-wrong.c",
  program("stamp.c", ["dice[4] = t;", "dice[4] = dice[1];"]),
);

for (const language of ["en", "ko"]) {
  test(`the story fits 80 columns and 50 lines in ${language}`, () => {
    for (const file of [example("wrong_14499.py"), wrong]) {
      const result = dicegrid(["check", path.basename(file), "--lang", language], {
        cwd: path.dirname(file),
      });
      const [verdict, ...lines] = result.stdout.split("\n");
      assert.match(verdict, language === "ko" ? /틀렸습니다/ : /Wrong answer/);
      assert.ok(lines.length < 50 && lines.every((line) => widthOf(line) <= 80));
      assert.match(result.stdout, /> \S.* +> \d/, "the first difference is not marked");
      assert.equal(result.stderr, "");
    }
  });
}

test("a wrong roll is drawn beside the right one", () => {
  assert.match(
    dicegrid(["check", wrong, "--reveal", "mistake"]).stdout,
    /1\. Rolling west[^]*The rules +Your program, as it ran[^]*B \d/,
  );
});

test("a fault that shows only on a large case gets a hint about limits", () => {
  const narrow = writeFile("14499.c", program("stamp.c", ["t < k;", "t < k && t < 999;"]));
  assert.match(
    dicegrid(["check", narrow, "--reveal", "mistake"]).stdout,
    /passes the small tests, so suspect a limit/,
  );
  assert.doesNotMatch(
    dicegrid(["check", "--run", "echo 77", "--problem", "23288"]).stdout,
    /limit/,
  );
});

test("control bytes and invalid UTF-8 from the program are shown harmlessly", () => {
  const noisy = "printf '\\033[2J\\377'; printf '\\033]0;x\\007' >&2; exit 1";
  const args = ["check", "--run", noisy, "--problem", "23288"];
  const text = dicegrid(args).stdout;
  assert.match(text, /\\x1b\[2J\\xff[^]*\\x1b\]0;x\\x07/);
  assert.ok(!text.includes("\x1b"));
  assert.equal(
    JSON.parse(dicegrid([...args, "--json"]).stdout).counterexample.actual,
    "\x1b[2J\uFFFD",
  );
});

test("several solutions give a table, or a JSON line each", () => {
  const result = dicegrid(["check", right, wrong]);
  assert.equal(result.status, 1);
  assert.match(
    result.stdout,
    /right\.c +14499 +Accepted\n.*wrong\.c +14499 +Wrong answer +13\n +.*roll to the west[^]*\n2 solutions/,
  );

  const mixed = dicegrid(["check", "--json", right, "missing.c", wrong]);
  assert.equal(mixed.status, 2);
  assert.deepEqual(
    jsonLines(mixed.stdout).map((report) => report.verdict),
    ["accepted", "not_judged", "wrong_answer"],
  );
});

test("progress is shown on a terminal", () => {
  assert.match(
    onTerminal(`"$0" check --run 'sleep 9' --problem 14499 --time-limit 0.1`),
    /testing, 1 run/,
  );
});

test("--save keeps the case without replacing another, and --tests reads it back", () => {
  const folder = newFolder();
  writeFile("14499-1.in", "1 1 0 0 1\n0\n1\n", folder);
  const report = JSON.parse(dicegrid(["check", wrong, "--json", "--save", folder]).stdout);
  const saved = (name) => fs.readFileSync(path.join(folder, name), "utf8");
  assert.equal(saved("14499-1.in"), "1 1 0 0 1\n0\n1\n");
  assert.equal(saved("14499-2.in"), report.counterexample.input);
  assert.equal(saved("14499-2.out"), report.counterexample.expected);
  assert.match(output(["check", right, "--tests", folder]), /all 56 tests/);
});

test("--tests finds a fault that only the user's test shows", () => {
  const edit = ["int d = order[t];", "int d = order[t]; if (n == 7 && m == 1 && x == 5) break;"];
  const file = writeFile("14499.c", program("stamp.c", edit));
  const folder = path.dirname(writeFile("mine.in", `7 1 5 0 1\r\n${"0\r\n".repeat(7)}3\r\n`));
  assert.equal(dicegrid(["check", file]).status, 0);
  assert.equal(dicegrid(["check", file, "--tests", folder]).status, 1);

  writeFile("mine.ans", "9\n", folder);
  refused(["check", file, "--tests", folder], /mine\.ans: this is not the right answer/);
  writeFile("broken.in", "2 1\n1 x\n", folder);
  refused(["check", file, "--tests", folder], /broken\.in:2:3:/);
});
