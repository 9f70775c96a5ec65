// The checklist names exactly the steps that are wrong, and each can be mended by itself.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { FAULTS, stepsFor } from "./faults.mjs";
import { programsIn } from "./labelled.mjs";
import { check, dicegrid, ids, oneIn, problemOf, program, run, writeFile } from "./support.mjs";

const withFaults = (name, steps) => program(name, ...steps.map((step) => FAULTS[name][step]));
const stepsOf = (name, source, level = "mistake") =>
  check(name, source, ["--problem", problemOf(name), "--reveal", level]).steps;
const wrongIn = (steps) => ids(steps.filter(({ status }) => status === "wrong"));

for (const name of Object.keys(FAULTS)) {
  for (const seed of oneIn(4, [0, 1, 2, 3])) {
    const chosen = stepsFor(name, seed);
    test(`${chosen} are found in ${name}, and mending one leaves the others`, () => {
      const before = stepsOf(name, withFaults(name, chosen));
      assert.deepEqual(wrongIn(before), chosen.toSorted());
      const after = stepsOf(name, withFaults(name, chosen.slice(1)));
      assert.deepEqual(wrongIn(after), chosen.slice(1).toSorted());
      for (const [at, { id, status }] of before.entries()) {
        if (id !== chosen[0] && status !== "unknown") assert.equal(after[at].status, status, id);
      }
    });
  }
}

const drafts = Object.fromEntries(
  programsIn("tests/programs/steps").map((each) => [each.name, each]),
);
const stepsOfDraft = (name, level) =>
  check(name, drafts[name].source, ["--problem", drafts[name].problem, "--reveal", level]).steps;

for (const name of ["three-faults.java", "debug-and-one-face.py", "half-written.py"]) {
  test(`${name} has exactly its three wrong steps`, () => {
    assert.deepEqual(
      wrongIn(stepsOfDraft(name, "mistake")),
      drafts[name].steps.map(([step]) => step).sort(),
    );
  });
}

test("a die that is only the index of one face is told that it cannot work", () => {
  assert.match(
    stepsOfDraft("one-face.py", "mistake").find(({ id }) => id === "roll").text,
    /is bottom, and that cannot work/,
  );
});

test("no step gets a fix that only suits the program's other faults", () => {
  for (const [name, step] of [
    ["late-marks-relative-die.py", "edge"],
    ["half-written.py", "turn"],
  ]) {
    const { fix } = stepsOfDraft(name, "fix").find(({ id }) => id === step);
    assert.doesNotMatch(fix?.diff ?? "", /^- +(ahead, behind|x \+= dx)/m);
  }
});

test("each wrong step has a fix of its own, which leaves the others wrong", () => {
  const chosen = ["edge", "exchange", "roll"];
  const source = withFaults("stamp.py", chosen);
  const steps = stepsOf("stamp.py", source, "fix");
  for (const mended of chosen) {
    const file = writeFile("stamp.py", source);
    run("patch", ["--binary", file], { input: steps.find(({ id }) => id === mended).fix.diff });
    assert.deepEqual(
      wrongIn(stepsOf("stamp.py", fs.readFileSync(file))),
      chosen.filter((step) => step !== mended),
    );
  }
});

test("a step that no edit mends is left, and the one beside it still gets its fix", () => {
  const twoFaces = program("stamp.py", FAULTS["stamp.py"].edge, [
    "    roll(d)\n",
    "    top, bottom = bottom, top\n",
  ]).replace(/north = south[^]*(?=for i in)/, "0\n");
  const file = writeFile("14499.py", twoFaces);
  const { stdout } = dicegrid(["check", file, "--reveal", "fix"]);
  assert.match(
    stdout,
    /This makes one step right: The edges[^]*\+ +if not \(0 <= nx < n and 0 <= ny/,
  );
  assert.match(stdout, /\nNext: /);
});

test("an import that fails is called that, and goes with the fault that it hid", () => {
  const source = `import no_such_module\n${withFaults("stamp.py", ["edge"])}`;
  const { steps, fix } = check("14499.py", source, ["--reveal", "fix"]);
  assert.match(steps[0].text, /line 1, since the module that it asks for cannot be found/);
  assert.match(fix.diff, /^-import no_such_module[^]*^\+.*0 <= ny/m);
});

test("a move back that is tested against the wrong side's length is a wrong edge", () => {
  const source = program("stamp.py", ["0 <= ny < m)", "0 <= ny < (n if d == 2 else m))"]);
  assert.deepEqual(wrongIn(stepsOf("stamp.py", source)), ["edge"]);
});

test("a method that turns a ring of faces is among a wrong roll's lines", () => {
  const { lines } = stepsOfDraft("ring-turned-back.py", "line").find(({ id }) => id === "roll");
  assert.ok(lines.includes(8), `${lines}`);
});

test("a bounce that comes too late is written anew, and the old one goes", () => {
  const source = program(
    "score.c",
    ["        if (!in(x + dx[d], y + dy[d])) d = (d + 2) % 4;\n", ""],
    ["        sum +=", "        if (!in(x, y)) { x -= dx[d]; y -= dy[d]; }\n        sum +="],
  );
  const { fix } = check("23288.c", source, ["--reveal", "fix"]);
  assert.match(
    fix.diff,
    /\+ +if \(x \+ dx\[d\] < 1 .* d = \(d \+ 2\) % 4;[^]*- +if \(!in\(x, y\)\)/,
  );
});

// prettier-ignore
for (const [what, step, sentence, ...edits] of [
  ["never reads its input", "reading", /never reads its input/,
    ["map(int, input().split())\nA = [list(map(int, input().split())) for _ in range(N)]", "2, 2, 3\nA = [[1, 2], [3, 4]]"]],
  ["prints nothing yet", "output", /without printing/, ["print(total)", "pass"]],
]) {
  test(`a draft that ${what} is told so`, () => {
    const steps = stepsOf("score.py", program("score.py", ...edits));
    assert.deepEqual(wrongIn(steps), [step]);
    assert.match(steps.find(({ id }) => id === step).text, sentence);
  });
}

test("a board that is both a global and a parameter is watched under the loop's own name", () => {
  const source = `def inside(x, y):
    return 0 <= x < n and 0 <= y < m

def play(x, y, board):
    die = [0] * 6
    for d in map(int, input().split()):
        p, q = x + (d == 4) - (d == 3), y + (d == 1) - (d == 2)
        if not inside(p, q):
            continue
        die[5], board[x][y] = (board[x][y], 0) if board[x][y] else (die[5], die[5])
        die = [die[int(face)] for face in ["310542", "215043", "402351", "152304"][d - 1]]
        x, y = p, q
        print(die[0])

n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
play(x, y, board)
print("done")
`;
  assert.deepEqual(wrongIn(stepsOf("stamp.py", source)), ["output"]);
});

// Each of these faults makes right code of another step misbehave.
for (const [step, name, edit] of [
  ["loop", "stamp.c", ["t < k;", "t <= k;"]],
  ["move", "stamp.py", ["    d = commands[i]", "    d = commands[i] % 4 + 1"]],
  ["turn", "score.c", ["d = (d + 3) % 4", "d = d * d"]],
  [
    "edge",
    "score.py",
    [
      "if not (0 <= r + D[d][0] < N and 0 <= c + D[d][1] < M):\n        d = (d + 2)",
      "while not (0 <= r + D[d][0] < N and 0 <= c + D[d][1] < M):\n        d = (d + 1)",
    ],
  ],
]) {
  test(`a wrong ${step} in ${name} gets no other step blamed`, () => {
    assert.deepEqual(wrongIn(stepsOf(name, program(name, edit))), [step]);
  });
}

test("a draft that expects a count of tests has its other steps checked", () => {
  const source = program(
    "score.py",
    ["N, M, K =", "T = int(input())\nN, M, K ="],
    ["dice[5] > A", "dice[5] >= A"],
  );
  assert.deepEqual(wrongIn(stepsOf("score.py", source)), ["reading", "turn"]);
});
