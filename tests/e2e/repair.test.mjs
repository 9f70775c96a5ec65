// A fix applies to the user's file and passes, and what is said with it is true.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { programsIn } from "./labelled.mjs";
import { check, dicegrid, oneIn, problemOf, program, run, writeFile } from "./support.mjs";

function assertMended({ name, problem, source, faulty }) {
  const { fix, lines, notes, verdict } = check(name, source, [
    "--problem",
    problem,
    "--reveal",
    "fix",
  ]);
  // A variable with no value happens to hold 0 on some processors.
  if (verdict === "accepted" && notes[0]?.id === "undefined-behaviour") {
    assert.ok(faulty.includes(notes[0].line), JSON.stringify(notes));
    return;
  }
  assert.ok(faulty.includes(lines[0].line), JSON.stringify(lines));
  assert.ok(
    lines.every(({ certainty }) => certainty === "proven"),
    JSON.stringify(lines),
  );
  const file = writeFile(name, source);
  assert.equal(run("patch", ["--binary", file], { input: fix.diff }).status, 0);
  const seed = ["--seed", "977", "--problem", problem];
  assert.equal(check(name, fs.readFileSync(file), seed).verdict, "accepted");
}

const slips = programsIn("tests/programs/slips").filter(
  ({ name, faulty }) => faulty.length > 0 && name !== "net-two.py",
);
for (const slip of oneIn(4, slips)) test(`${slip.title} is mended`, () => assertMended(slip));

test("a fix keeps a file's tabs, line ends and byte order mark", () => {
  const text = program("stamp.c", ["y = ny;", "y = nx;"], ["    ", "\t"], ["\n", "\r\n"]);
  assertMended({ name: "a.c", problem: "14499", source: `\uFEFF${text}`, faulty: [29] });
});

test("a missing statement is added", () => {
  const source = program("codetree.js", ["  visited[x][y] = true;\n", ""]);
  const { lines, fix } = check("codetree.js", source, ["--reveal", "fix"]);
  assert.match(lines[0].text, /has to be marked/);
  assert.deepEqual(fix.diff.match(/^[-+] .*/gm), ["+  visited[x][y] = true;"]);
});

test("true and false are told as the program writes them", () => {
  for (const [name, edit, sentence] of [
    [
      "codetree.js",
      ["visited[x][y] = true", "visited[x][y] = false"],
      /`false` is the wrong value/,
    ],
    ["score.py", ["seen[i][j] = True", "seen[i][j] = False"], /`False` is the wrong value/],
  ]) {
    const { lines } = check(name, program(name, edit), ["--problem", problemOf(name)]);
    assert.match(lines[0].text, sentence);
  }
});

const REOPENS = 'int main(void) {\n    if (!freopen("input.txt", "r", stdin)) return 1;';
const FIXES = [
  {
    title: "a roll gets the temporary that it lacks",
    name: "stamp.c",
    edits: [
      ["    int t = dice[1];\n", ""],
      ["= t; break", "= dice[1]; break"],
    ],
    changes: /(\+ +case \d: \{ int \w+ = dice\[1\];.*\n){4}/,
  },
  {
    title: "a row of a roll table becomes the opposite of another",
    name: "score.py",
    edits: [["(2, 1, 5, 0, 4, 3)", "(0, 1, 2, 3, 4, 5)"]],
    changes: /\+TURN = .*\(2, 1, 5, 0, 4, 3\)/,
  },
  {
    title: "a turn is written anew",
    name: "score.c",
    edits: [["d = (d + 3) % 4", "d = d * d"]],
    changes: /\+.* d = \(d \+ 3\) % 4;/,
  },
  {
    title: "a variable that hides a face gets another name",
    name: "score.c",
    edits: [
      ["int up = 1, front = 5, right = 3, x", "int x"],
      ["int qx[", "int up = 1, front = 5, right = 3;\nint qx["],
      ["x += dx[d]; y += dy[d];", "int right = y + dy[d];\n        x += dx[d]; y = right;"],
    ],
    changes: /\+ +int right2 = .*\n\+ +x \+= dx\[d\]; y = right2;/,
  },
  {
    title: "an exchange gets the else that it lacks",
    name: "stamp.py",
    edits: [
      [
        "    else:\n        bottom = board[x][y]\n        board[x][y] = 0",
        "    bottom = board[x][y]\n    board[x][y] = 0",
      ],
    ],
    changes: /\+ {4}else:\n\+ {8}bottom = board/,
  },
  {
    title: "faces that a loop numbers in order get their own numbers",
    name: "score.py",
    edits: [
      [
        "dice = [1, 2, 3, 4, 5, 6]",
        "dice = [0] * 6\nfor face in range(6):\n    dice[face] = pow(3, face, 7)",
      ],
    ],
    changes: /-for face[^]*\+dice\[5\] = 6/,
  },
  {
    title: "a program that tests what freopen returns is mended",
    name: "stamp.c",
    edits: [
      ["int main(void) {", REOPENS],
      ["y = ny;", "y = nx;"],
    ],
    changes: /\+ +x = nx; y = ny;/,
  },
  {
    title: "a program whose case labels are macros is mended",
    name: "stamp.c",
    edits: [
      ["int map[21]", "#define EAST case 1\nint map[21]"],
      ["case 1:", "EAST:"],
      ["dice[3] = t;", "dice[2] = t;"],
    ],
    changes: /\+ +EAST: .* dice\[3\] = t;/,
  },
  {
    title: "comments stay when the branch around them goes",
    name: "stamp.c",
    edits: [
      [
        'printf("%d\\n", dice[1]);',
        'if (t) { \n          // top\n          printf("%d\\n", dice[1]);\n        }',
      ],
    ],
    changes: /\+ {8}\/\/ top\n\+ {8}printf/,
  },
];
// Each fix mends the fault where it is, and changes no more than it must.
const CHANGES = {
  "no-temporary.cpp": /^(\+ +int kept = dice\[\d\];.*\n){4}$/,
  "reset-too-short.c": /^\+ +memset.*\n$/,
  "one-array-too-small.cpp": /^\+bool vis.*\n$/,
  "untrimmed.js": /^\+.*toString\(\)\.trim\(\).*\n$/,
  "table-index-unknown-name.py": /move - 1[^]*land\[r\]\[c\] = 0/,
  "retry-and-turn.py": /\+ +elif base < tiles/,
  "net-skips-bottom.cpp": /dice\[3\]\[1\] = dice\[1\]\[2\]/,
};
for (const { name, problem, source } of programsIn("tests/programs/steps")) {
  if (!(name in CHANGES)) continue;
  test(`${name} is mended where it is wrong`, () => {
    const { fix } = check(name, source, ["--problem", problem, "--reveal", "fix"]);
    assert.match(fix.diff.match(/^\+[^+].*\n/gm).join(""), CHANGES[name]);
  });
}

for (const { title, name, edits, changes } of FIXES) {
  test(title, () => {
    const words = ["--problem", problemOf(name), "--reveal", "fix"];
    assert.match(check(name, program(name, ...edits), words).fix?.diff ?? "no fix", changes);
  });
}

test("an edit that only makes the fault rare is no fix", () => {
  const source = program("score.cpp", ["(dir + 2) % 4;", "(dir + 2) % 4, roll(dir);"]);
  const { diff } = check("23288.cpp", source, ["--reveal", "fix"]).fix;
  assert.match(diff, /^-.*, roll\(dir\);/m);
  assert.doesNotMatch(diff, /^\+.*roll/m);
});

test("what only the replaced code read goes with it", () => {
  const source = program("score.cpp", ["dir = (dir + 2) % 4;", "{ ny = y; nx = x; }"]);
  const { diff } = check("23288.cpp", source, ["--reveal", "fix"]).fix;
  assert.match(diff, /^\+.*dir = \(dir \+ 2\) % 4;/m);
  assert.match(diff, /^- +int ny = y \+ dy\[dir\], nx/m);
});

test("each level of --reveal adds to the one before", () => {
  const source = program("stamp.py", ["x, y = nx, ny", "x, y = nx, nx"]);
  const shown = ["input", "mistake", "line", "fix"].map((level) => {
    const { mistakes, lines, fix } = check("14499.py", source, ["--reveal", level]);
    return [mistakes.length, lines.length, fix !== null];
  });
  assert.deepEqual(shown, [
    [0, 0, false],
    [1, 0, false],
    [1, 1, false],
    [1, 1, true],
  ]);
});

test("where the region is miscounted, its cells are drawn", () => {
  const file = writeFile("codetree.js", program("codetree.js", ["  visited[x][y] = true;\n", ""]));
  assert.match(dicegrid(["check", file]).stdout, /The region +Marked in visited.*\n.*\n.*\(\d\)/);
});
