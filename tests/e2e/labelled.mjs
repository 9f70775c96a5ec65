// Programs with known faulty lines, for the tests and for `scripts/bench accuracy`.
// Each is { title, name, problem, source, faulty }, and a right one has no faulty lines.
import fs from "node:fs";
import path from "node:path";

import { problemOf, program, root } from "./support.mjs";

/** "7,12-14" gives 7, 12, 13 and 14. */
const numbersIn = (list) =>
  [...list.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: last - first + 1 }, (_, at) => Number(first) + at),
  );

/**
 * The folder's index.tsv has a heading, and then the columns file, problem and faulty_lines. A column
 * called steps may list the wrong steps, as in "edge,roll|start", where either of two may be named.
 */
export function programsIn(folder) {
  const place = path.resolve(root, folder);
  const [heading, ...rows] = fs.readFileSync(`${place}/index.tsv`, "utf8").trimEnd().split("\n");
  return rows.map((row) => {
    const [name, problem, faulty = ""] = row.split("\t");
    const steps = row.split("\t")[heading.split("\t").indexOf("steps")]?.match(/[a-z|]+/g);
    const source = fs.readFileSync(path.join(place, name));
    return {
      title: name,
      name,
      problem,
      source,
      faulty: numbersIn(faulty),
      steps: steps?.map((each) => each.split("|")),
    };
  });
}

/** The lines that hold what an edit changed. Removed lines count as the two around the gap. */
function linesOfEdits(name, edits) {
  const marked = edits.reduce((text, [from, to]) => {
    let head = 0;
    while (head < Math.min(from.length, to.length) && from[head] === to[head]) head++;
    let tail = 0;
    while (
      tail < Math.min(from.length, to.length) - head &&
      from.at(-1 - tail) === to.at(-1 - tail)
    )
      tail++;
    const middle = to.slice(head, to.length - tail);
    const isGap = middle === "" && from.slice(head, from.length - tail).includes("\n");
    const mark = isGap ? "\x02" : `\x01${middle.replace(/\n(?=.)/g, "\n\x01")}`;
    // An earlier edit's marks may lie inside the text that this one looks for.
    const pattern = [...from].map((letter) => `\\u{${letter.codePointAt(0).toString(16)}}`);
    const changed = to.slice(0, head) + mark + to.slice(to.length - tail);
    return text.replace(new RegExp(pattern.join("\x01?"), "gu"), () => changed);
  }, program(name));
  return marked.split("\n").flatMap((line, at) => {
    if (line.includes("\x02")) return [at, at + 1];
    return line.includes("\x01") ? [at + 1] : [];
  });
}

/** A row of wrong_programs.mjs. */
export const edited = ([title, name, ...edits]) => ({
  title: `${title} in ${name}`,
  name,
  problem: problemOf(name),
  source: program(name, ...edits),
  faulty: linesOfEdits(name, edits),
});

const SLIPS = [
  [/>=/g, ">"],
  [/<=/g, "<"],
  [/ < /g, " <= "],
  [/ > /g, " >= "],
  [/ == /g, " != "],
  [/ != /g, " == "],
  [/ \+ /g, " - "],
  [/ - /g, " + "],
  [/ \+= /g, " = "],
  [/ && /g, " || "],
  [/ and /g, " or "],
  [/(?<=\[)[0-4](?=\])/g, (digit) => `${Number(digit) + 1}`],
  [/(?<=[ [(]n?)[xy]\b/g, (letter) => (letter === "x" ? "y" : "x")],
  [/(?<=[ [(]n?)[rc]\b/g, (letter) => (letter === "r" ? "c" : "r")],
  [/(?<=^ +)[\w[\]]+ = [^;\n]+;$/gm, ""],
];

/** The right program with one slip, at a place that the seed chooses. It may be harmless. */
export function withSlip(name, seed) {
  const source = program(name);
  const places = SLIPS.flatMap(([pattern, to]) =>
    [...source.matchAll(pattern)].map(({ 0: from, index }) => ({ from, index, to })),
  );
  const { from, index, to } = places[(Math.imul(seed + 1, 2654435761) >>> 8) % places.length];
  const changed = typeof to === "string" ? to : to(from);
  const line = source.slice(0, index).split("\n").length;
  return {
    title: `"${changed}" for "${from}" on line ${line} of ${name}`,
    name,
    problem: problemOf(name),
    source: source.slice(0, index) + changed + source.slice(index + from.length),
    faulty: changed === "" ? [line - 1, line, line + 1] : [line],
  };
}

export const RIGHT_PROGRAMS = fs
  .readdirSync(`${root}/tests/programs`)
  .filter((name) => problemOf(name));
