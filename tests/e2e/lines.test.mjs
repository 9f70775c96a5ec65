// The line that a report points at, and what it saw in the program's variables.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { check, dicegrid, ids, problemOf, program, writeFile } from "./support.mjs";

// These spare the search for a fix, and the wait for a run that never ends.
const NO_LINES = ["--reveal", "mistake"];
const SHORT_LIMIT = { ".c": ["--time-limit", "0.5"] };

function checked(name, ...edits) {
  const source = program(name, ...edits);
  const limit = SHORT_LIMIT[path.extname(name)] ?? [];
  const report = check(name, source, ["--problem", problemOf(name), ...limit]);
  const codeAt = (line) => source.split("\n")[line - 1];
  return { ...report, codeAt, first: report.lines[0] && codeAt(report.lines[0].line) };
}

// prettier-ignore
for (const [name, edit, part, variables] of [
  ["stamp.c", ["y = ny;", "y = nx;"], "position", { row: "x", col: "y", top: "dice[1]", board: "map" }],
  ["stamp.java", ["c = nc;", "c = c;"], "position", { row: "r", col: "c" }],
  ["stamp.cpp", ["down = g[r][c]", "down += g[r][c]"], "die", { row: "r", board: "g" }],
  ["stamp.java", ["map[r][c] = die[1];", "map[r][c] = die[0];"], "cell", { col: "c", bottom: "die[1]" }],
  ["score.py", ["total +=", "total ="], "score", { total: "total", heading: "d" }],
  ["codetree.js", ["(dir + 3) % 4", "(dir + 2) % 4"], "heading", { heading: "dir", top: "u" }],
  ["stamp.py", ["print(top)", "print(top + top // 9)"], "output", { top: "top" }],
]) {
  test(`${part} is seen to go wrong in ${name}`, () => {
    const { observed, lines, codeAt } = checked(name, edit);
    assert.equal(observed.part, part);
    assert.deepEqual({ ...observed.variables, ...variables }, observed.variables);
    assert.ok(lines.some(({ line }) => codeAt(line).includes(edit[1])), JSON.stringify(lines));
  });
}

// prettier-ignore
for (const [what, name, code, reason, ...edits] of [
  ["a comparison for an assignment", "stamp.py", "== 0", /`==` is the wrong operator/, ["        board[x][y] = 0", "        board[x][y] == 0"]],
  ["a missing global", "stamp.py", "def roll", /makes a new variable/, ["    global top, bottom, north, south, east, west\n", ""]],
  ["a lopsided table of steps", "stamp.c", "int dy[5]", /`1` is the wrong value/, ["{0, 1, -1, 0, 0}", "{0, 1, 1, 0, 0}"]],
  ["an exchange the wrong way round", "stamp.py", "!= 0", /bottom face.*`!=`/, ["board[x][y] == 0", "board[x][y] != 0"]],
  ["a row that is never set", "stamp.py", "y = ny", /never stored/, ["x, y = nx, ny", "y = ny"]],
  ["a total that is never right", "score.c", "sum +=", /region's size/, ["bfs(x, y);", "bfs(x, y) + 1;"]],
  ["a missing return", "score.c", "head = count", /missing after/, ["    return count;\n", "    head = count;\n"]],
  ["a hang", "score.c", "head", /A search has to/, ["qy[head++]", "qy[head]"]],
  ["a crash", "stamp.py", "// 0", /`0` is the wrong value/, ["print(top)", "print(top // 0)"]],
  ["a C compile error", "stamp.c", "rol(d) +;", /first error/, ["roll(d);", "rol(d) +;"]],
  ["a Java compile error", "stamp.java", "c = nk;", /first error/, ["c = nc;", "c = nk;"]],
  ["a Python syntax error", "stamp.py", "print(top))", /first error/, ["print(top)", "print(top))"]],
  ["a JavaScript syntax error", "stamp.js", "=>>", /first error/, ["nx >= N", "nx =>> N"]],
]) {
  test(`${what} gets its line`, () => {
    const { first, lines } = checked(name, ...edits);
    assert.ok(first.includes(code), JSON.stringify(lines));
    assert.match(lines[0].text, reason);
  });
}

for (const [what, name, code, edit] of [
  [
    "an unset variable",
    "stamp.c",
    "int unset;",
    [
      "int d = order[t];",
      "int d = order[t];\nint unset;\nif (unset == -16843010 || unset == -1431655766) break;",
    ],
  ],
  [
    "an array that is too small",
    "score.c",
    "seen[nx][ny]",
    ["seen[22][22]", "seen[20][22], spare[99]"],
  ],
]) {
  test(`${what} gets a note with its line`, () => {
    const { notes, codeAt } = checked(name, edit);
    assert.equal(notes[0].id, "undefined-behaviour");
    assert.ok(codeAt(notes[0].line).includes(code), JSON.stringify(notes));
  });
}

test("a program that passes by luck stays accepted, and is warned first of all", () => {
  const file = writeFile(
    "14499.c",
    program(
      "stamp.c",
      ["map[21][21]", "map[21][19 + 2], spare[2][1]"],
      ["roll(d);", "roll(d); spare[0][t % 2] = t;"],
    ),
  );
  const result = dicegrid(["check", file]);
  assert.equal(result.status, 0);
  assert.match(
    result.stdout,
    /^.*Passed, but.*\n.*\nWarning: it passed only by luck[^]*\| .*spare\[0\]\[t % 2\]/,
  );
});

test("the report shows the line as a compiler does, and the program's real state", () => {
  const file = writeFile(
    "14499.c",
    program("stamp.c", ["x = nx; y = ny;", "x = nx;\n\t\ty = nx; // 열"]),
  );
  const { stdout } = dicegrid(["check", file]);
  assert.match(
    stdout,
    /takes\s+the die from \(0, 0\) to \(0, 0\)|from \(\d, \d\) to \(\d, \d\)\. It should go to/,
  );
  assert.match(
    stdout,
    /14499\.c:(\d+):3\n +\1 \| y = nx; \/\/ 열\n +\| \^{7}\n.*The die has to go one cell/,
  );
  assert.match(stdout, /The rules +Your program, as it ran/);
});

test("names decide between twins, and without a source the commoner comes first", () => {
  const swapped = [
    ["(1, 5, 2, 3, 0, 4)", "(SOUTH)"],
    ["(4, 0, 2, 3, 5, 1)", "(1, 5, 2, 3, 0, 4)"],
    ["(SOUTH)", "(4, 0, 2, 3, 5, 1)"],
  ];
  assert.deepEqual(ids(checked("score.py", ...swapped).mistakes), ["rolls-swapped"]);
  assert.deepEqual(ids(checked("score.c", ["front = 5", "front = 2"]).mistakes), [
    "wrong-start-faces",
  ]);
  const command = `python3 ${writeFile("a.py", program("score.py", ...swapped))}`;
  const report = JSON.parse(
    dicegrid(["check", "--run", command, "--problem", "23288", "--json"]).stdout,
  );
  assert.deepEqual(
    [ids(report.mistakes), report.lines, report.observed],
    [["rolls-swapped"], [], null],
  );
});

// prettier-ignore
for (const [what, ...edits] of [
  ["a position that waits in a queue",
    ["for i in range(k):\n", "queue = [(x, y)]\nfor i in range(k):\n    x, y = queue.pop()\n"],
    ["        continue\n    x, y = nx, ny\n", "        queue.append((x, y))\n        continue\n    queue.append((nx, ny))\n"],
    ["if board[x][y] == 0:\n        board[x][y] =", "if board[nx][ny] == 0:\n        board[nx][ny] ="],
    ["board[x][y]\n        board[x][y] = 0", "board[nx][ny]\n        board[nx][ny] = 0"]],
  ["an exchange that waits for the next roll",
    ["    x, y = nx, ny\n    roll(d)\n", ""],
    ["    print(top)", "    x, y = nx, ny\n    roll(d)\n    print(top)"]],
]) {
  test(`${what} is not called wrong`, () => {
    const late = ["print(top)", "print(top + (top == 9 and commands[i - 1] != d and i > 3))"];
    const { observed } = checked("stamp.py", ...edits, late);
    assert.equal(observed.part, "output");
  });
}

test("a crash on a name is not taken for a missing bounce", () => {
  const { mistakes, first } = checked("score.py", ["d = (d + 2) % 4", "d = (way + 2) % 4"]);
  assert.deepEqual(mistakes, []);
  assert.match(first, /way/);
});

test("a program that crashes in every first move is given no position", () => {
  const { observed, first } = checked("score.py", ["TURN[d]]", "TURNS[d]]"]);
  assert.equal(observed, null);
  assert.match(first, /TURNS/);
});

// Each is right up to its crash, which comes too soon for much to be learnt about its variables.
// prettier-ignore
for (const [what, name, problem, ...edits] of [
  
  ["a heading that was never followed is not wrong", "score.py", "23288",
    ["    total +=", "    assert d != 3\n    total +="]],
  ["a heading that starts as 1 is not the top face", "score.py", "codetree",
    ["N, M, K = map(int, input().split())", "N, K = map(int, input().split())\nM = N"],
    ["[1, 2, 3, 4, 5, 6]", "[1, 5, 3, 4, 2, 6]"],
    ["r = c = d = total = 0\nfor _ in", "r = c = total = 0\nway = 1\nfor move in"],
    ["    if not (0 <= r", "    assert move < 2\n    d = (way - 1) % 4\n    if not (0 <= r"],
    ["        d = (d - 1) % 4\n", "        d = (d - 1) % 4\n    way = (d + 1) % 4\n"]],
  ["the number of the move is not the heading", "score.py", "23288",
    ["for _ in range(K):", "south = 0\nfor move in range(K):"],
    ["    total +=", "    south += d == 1\n    assert south < 2\n    total +="]],
  ["a cell is not an index into the die", "stamp.py", "14499",
    ["for i in range(k):", "faces = [0] * 6\nfor i in range(k):\n    assert i < 1"],
    ["    print(top)", "    faces[1] = bottom\n    print(top)"]],
]) {
  test(`after an early crash, ${what}`, () => {
    const { verdict, observed } = check(name, program(name, ...edits), ["--problem", problem, ...NO_LINES]);
    assert.deepEqual([verdict, observed], ["runtime_error", null]);
  });
}

test("after an early crash, a helper's calls are not moves", () => {
  const source = program(
    "score.py",
    ["TURN = ", "def inside(u, v):\n    return 0 <= u < N and 0 <= v < M\nTURN = "],
    ["(0 <= r + D[d][0] < N and 0 <= c + D[d][1] < M)", "inside(r + D[d][0], c + D[d][1])"],
    ["    dice = [dice[f]", "    near = [inside(r + a, c + b) for a, b in D]\n    dice = [dice[f]"],
    ["elif dice[5] <", "elif dice <"],
  );
  const { part, variables } = check("23288.py", source, NO_LINES).observed;
  assert.deepEqual([part, variables.row, variables.col], ["heading", "r", "c"]);
  assert.ok([undefined, "d"].includes(variables.heading));
});

test("clearing the cell that the die left is seen in the move that does it", () => {
  const edits = [
    ["    x, y = nx, ny\n", "    px, py, x, y = x, y, nx, ny\n"],
    ["board[x][y] = 0", "board[px][py] = 0"],
  ];
  const { observed, lines, codeAt } = checked("stamp.py", ...edits);
  assert.equal(observed.part, "cell");
  assert.ok(
    lines.some(({ line, text }) => codeAt(line).includes("[px]") && !text.includes("does not run")),
    JSON.stringify(lines),
  );
});

test("a die of one face is named from its variables", () => {
  const source = program("score.c")
    .replace(/t = up;[^]*7 - t; }\n(?= +sum)/, "up = (up + d) % 6 + 1;\n")
    .replace("front = 5, right = 3, ", "")
    .replace("up = 1", "up = 6")
    .replaceAll("7 - up", "up")
    .replace("(up + d) % 6 + 1", "next[d % 2 ? d : d + (up == 6 ? 0 : 4)]")
    .replace("int qx", "int next[8] = {3, 5, 4, 2, 1, 0, 6};\nint qx");
  assert.deepEqual(ids(check("23288.c", source, NO_LINES).mistakes), ["bottom-face-alone"]);
});

test("a traced copy that prints something else is dropped, and the verdict stays", () => {
  const edit = ["    print(top)", "    print(top + ('DICEGRID' not in globals()))"];
  const { verdict, observed } = checked("stamp.py", edit);
  assert.deepEqual([verdict, observed], ["wrong_answer", null]);
});

test("with no name and no source, the right steps and the error stream are shown", () => {
  const { stdout } = dicegrid(["check", "--run", "echo 77; echo my log >&2", "--problem", "23288"]);
  assert.match(stdout, /standard error:\n +my log[^]*By the rules, at move 1:\n +- roll east/);
});

test("a die that never rolls by the rules is blamed, and not the total that it spoils", () => {
  const roll = "dice[3 + d % 3 :] + dice[: 3 + d % 3]";
  const { first, steps } = checked("score.py", ["[dice[f] for f in TURN[d]]", roll]);
  assert.ok(first.includes(roll), first);
  assert.deepEqual(ids(steps.filter(({ status }) => status === "wrong")), ["roll"]);
});
