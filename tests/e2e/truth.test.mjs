// One seeded slip goes into a right program. All that the report then says and draws is held against
// the values that the two programs really have, as Python's own debugger hook gives them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { withSlip } from "./labelled.mjs";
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
  return { always: lines.map(({ values }) => values), moves, states: moves.map(STATES[name]) };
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
  ]);
  const page = fs.readdirSync(folder).find((each) => each.endsWith(".html"));
  const json =
    page &&
    fs.readFileSync(path.join(folder, page), "utf8").match(/json"[^>]*>(.*?)<\/script>/s)[1];
  return { terminal: stdout, ...JSON.parse(json ?? "{}") };
}

function holdSentences({ report }, right, wrong, hold) {
  const turn = report.turningPoint?.en ?? "";
  const move = Number(turn.match(/^After move (\d+)/)?.[1] ?? 0);
  for (const [, name, shouldBe, is] of turn.matchAll(
    /(\S+) should be (-?\d+).*?, and is (-?\d+)/g,
  )) {
    const real = [right, wrong].map(({ moves }) => valueOf(name, moves[move]));
    hold("after a move", [Number(shouldBe), Number(is)], real);
  }
  for (const { text } of report.lines) {
    const claim =
      /(\S+) (?:to|is|at) (-?\d+)\. (?:It|At the end of that move it) should be (-?\d+)/;
    const [, name, ...numbers] = text.en.match(claim) ?? [];
    const takes = ({ always }, at) =>
      always.some((values) => valueOf(name, values) === Number(numbers[at]));
    if (name) hold("at a line", [name, takes(wrong, 0), takes(right, 1)], [name, true, true]);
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
      hold(
        `track ${track}`,
        { at: [row, col], die, board },
        { at: real.at, die: asSeen(die, real.die), board: asSeen(board, real.board) },
      );
    });
  });
}

/** The rules are drawn on the left, and the program on the right. */
function holdTerminal({ terminal, replay }, programs, hold) {
  const drawing = terminal.match(/The rules +Your program, as it ran\n(.*?)\n\n/s)?.[1] ?? "";
  const states = programs.map((each) => each.states[replay.openAt]);
  for (const line of drawing.split("\n")) {
    for (const { 1: letter, 2: number, index } of line.matchAll(/([TBNSEW]) (\d+)/g)) {
      hold("a net", Number(number), states[index < 37 ? 0 : 1].die[FACE_LETTERS.indexOf(letter)]);
    }
    for (const { 1: row, 2: col, index } of line.matchAll(/at \((-?\d+), (-?\d+)\)/g)) {
      hold("a position", [Number(row), Number(col)], states[index < 37 ? 0 : 1].at);
    }
  }
}

const slipsOf = (seeds) =>
  seeds.flatMap((seed) => [withSlip("stamp.py", seed), withSlip("score.py", seed)]);

test("every value and state in a report is the real one", () => {
  const held = new Set();
  for (const slip of slipsOf(oneIn(5, [...Array(40).keys()]))) {
    const shown = reportOn(slip);
    if (!shown.report?.run) continue;
    const programs = [program(slip.name), slip.source].map((text) =>
      watched(slip.name, text, shown.report.run.input),
    );
    const hold = (kind, said, real) => {
      assert.deepEqual(said, real, `${kind}, for ${slip.title}:\n${shown.terminal}`);
      held.add(kind);
    };
    holdSentences(shown, ...programs, hold);
    holdReplay(shown, programs, hold);
    holdTerminal(shown, programs, hold);
  }
  assert.deepEqual([...held].sort(), [
    "a net",
    "a position",
    "after a move",
    "at a line",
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
