// One seeded slip goes into a right program. All that the report then says and draws is held against
// the values that the two programs really have, as Python's own debugger hook gives them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { FAULTS } from "./faults.mjs";
import { edited, withSlip } from "./labelled.mjs";
import {
  check,
  dicegrid,
  ids,
  newFolder,
  oneIn,
  program,
  root,
  run,
  writeFile,
} from "./support.mjs";

const UNKNOWN = 255;
const FACE_LETTERS = "TBNSEW";
// Where each program keeps its state, with the faces in the order of FACE_LETTERS.
const STATES = {
  "stamp.py": (v) => ({
    at: [v.x, v.y],
    die: [v.top, v.bottom, v.north, v.south, v.east, v.west],
    board: v.board.flat(),
  }),
  "score.py": (v) => ({
    at: [v.r + 1, v.c + 1],
    die: [0, 5, 1, 4, 2, 3].map((face) => v.dice[face]),
    board: v.A.flat(),
  }),
};

/** Its variables before every line, and after each move, from the start. */
function watched(name, source, input) {
  const watcher = path.join(root, "tests/e2e/watch_python.py");
  const lines = JSON.parse(run("python3", [watcher, writeFile(name, source)], { input }).stdout);
  const loop = source.split("\n").findIndex((line) => /^for \w in range\(k\)/i.test(line)) + 1;
  const moves = lines.filter(({ line }) => line === loop).map(({ values }) => values);
  return { moves, states: moves.map(STATES[name]) };
}

function valueOf(expression, values) {
  const [name, ...indices] = expression.match(/\w+/g);
  return Number(indices.reduce((part, index) => part?.[index], values[name]));
}

function reportOn({ name, problem, source }) {
  const folder = newFolder();
  const { stdout } = dicegrid([
    "check",
    writeFile(name, source),
    "--problem",
    problem,
    "--save",
    folder,
    "--reveal",
    "mistake",
  ]);
  const page = fs.readdirSync(folder).find((each) => each.endsWith(".html"));
  const json =
    page &&
    fs.readFileSync(path.join(folder, page), "utf8").match(/json"[^>]*>(.*?)<\/script>/s)[1];
  return { terminal: stdout, ...JSON.parse(json ?? "{}") };
}

/** Each wrong step speaks of its own input. */
function holdSentences({ report }, { name, source }, hold) {
  for (const { text, input } of report.steps.filter(({ status }) => status === "wrong")) {
    const { moves, states } = watched(name, source, input);
    const [, move, value, face] =
      text.en.match(/in move (\d+) leaves (-?\d+) on the \w+ face \((\S+)\)/) ?? [];
    if (face) hold("a face", Number(value), valueOf(face, moves[move]));
    const [, when, ...places] =
      text.en.match(/In move (\d+)[^.]* from \((-?\d+), (-?\d+)\) to \((-?\d+), (-?\d+)\)/) ?? [];
    if (states[when])
      hold("a step", places.map(Number), [...states[when - 1].at, ...states[when].at]);
  }
}

function holdReplay({ replay }, programs, hold) {
  const asSeen = (drawn, real) =>
    real.map((number, at) => (drawn[at] === UNKNOWN ? UNKNOWN : number));
  replay.tracks.forEach(({ board: start, keys, steps }, track) => {
    const board = [...start];
    steps.forEach((packed, move) => {
      const { row, col, die, changes } = Object.fromEntries(
        keys.map((key, at) => [key, packed[at]]),
      );
      for (const [cell, number] of changes) board[cell] = number;
      const real = programs[track].states[move];
      // The move in which it crashed has no end to compare with.
      if (!real) return;
      hold(
        `track ${track}`,
        { at: [row, col], die, board },
        { at: real.at, die: asSeen(die, real.die), board: asSeen(board, real.board) },
      );
    });
  });
}

/** The program is drawn on the right, in the move that shows its first wrong step. */
function holdTerminal({ terminal, report }, { name, source }, hold) {
  const drawing = terminal.match(/The rules +Your program, as it ran\n(.*?)\n\n/s)?.[1] ?? "";
  const [{ input, replay }] = report.steps;
  const state = replay && watched(name, source, input).states[replay.openAt];
  for (const line of state ? drawing.split("\n").map((each) => each.slice(37)) : []) {
    for (const [, letter, number] of line.matchAll(/([TBNSEW]) (\d+)/g))
      hold("a net", Number(number), state.die[FACE_LETTERS.indexOf(letter)]);
    for (const [, row, col] of line.matchAll(/at \((-?\d+), (-?\d+)\)/g))
      hold("a position", [Number(row), Number(col)], state.at);
  }
}

const slipsOf = (seeds) =>
  seeds.flatMap((seed) => [withSlip("stamp.py", seed), withSlip("score.py", seed)]);

test("every value and state in a report is the real one", () => {
  const held = new Set();
  const chosen = ["edge", "roll"].map((step) =>
    edited([step, "stamp.py", FAULTS["stamp.py"][step]]),
  );
  chosen.push(edited(["move", "stamp.py", ["x, y = nx, ny", "x, y = nx, nx"]]));
  for (const slip of [...chosen, ...slipsOf(oneIn(5, [...Array(40).keys()]))]) {
    const shown = reportOn(slip);
    if (!shown.report?.run) continue;
    const programs = [program(slip.name), slip.source].map((text) =>
      watched(slip.name, text, shown.report.run.input),
    );
    const hold = (kind, said, real) => {
      assert.deepEqual(said, real, `${kind}, for ${slip.title}:\n${shown.terminal}`);
      held.add(kind);
    };
    holdSentences(shown, slip, hold);
    holdReplay(shown, programs, hold);
    holdTerminal(shown, slip, hold);
  }
  assert.deepEqual([...held].sort(), [
    "a face",
    "a net",
    "a position",
    "a step",
    "track 0",
    "track 1",
  ]);
});

for (const { title, name, problem, source } of slipsOf(oneIn(3, [...Array(9).keys()]))) {
  test(`names and dead code change nothing for ${title}`, () => {
    const renamed = source.replace(/\b(n?[xy]|[drc]|board|step|total|seen)\b(?!["(])/g, "v_$1_");
    const [plain, changed] = [source, `${renamed}\n\ndef unused(v):\n    v = v + 1\n`].map(
      (text) => {
        const { verdict, mistakes, alternatives, lines } = check(name, text, [
          "--problem",
          problem,
        ]);
        return [verdict, ids([...mistakes, ...alternatives.flat()]), lines[0]?.line];
      },
    );
    assert.deepEqual(changed, plain);
  });
}
