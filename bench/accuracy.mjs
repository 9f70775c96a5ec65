// How often a report points at a faulty line. A line counts only if it is exactly a labelled one.
import { spawnSync } from "node:child_process";
import fs from "node:fs";

import { RIGHT_PROGRAMS, edited, programsIn, withSlip } from "../tests/e2e/labelled.mjs";
import { catalogued, uncatalogued } from "../tests/e2e/wrong_programs.mjs";
import { printHeading, printRow } from "./measure.mjs";

const SLIPS_IN_EACH = 10;
const OTHER_SEEDS = ["11", "12", "13"];

const OWN_SETS = {
  slips: () => programsIn("tests/programs/slips"),
  claims: () => programsIn("tests/programs/claims"),
  own: () => [...catalogued, ...uncatalogued].map(edited),
  seeded: () =>
    RIGHT_PROGRAMS.flatMap((name) =>
      Array.from({ length: SLIPS_IN_EACH }, (_, seed) => withSlip(name, seed)),
    ),
};

function check(name, problem, ...options) {
  const words = ["check", name, "--json", "--problem", problem, ...options];
  return JSON.parse(spawnSync("./dicegrid", words, { maxBuffer: 1 << 28 }).stdout);
}

/** The fix must apply to the file as it was saved, and then pass with other seeds. */
function holds(name, problem, fix) {
  if (spawnSync("patch", ["--binary", name], { input: fix.diff }).status !== 0) return false;
  return OTHER_SEEDS.every(
    (seed) => check(name, problem, "--seed", seed, "--reveal", "input").verdict === "accepted",
  );
}

function score({ title, name, problem, source, faulty }) {
  fs.writeFileSync(name, source);
  const { verdict, lines, fix } = check(name, problem, "--reveal", "fix");
  const numbers = lines.map(({ line }) => line);
  const found = `${fix ? "mended" : verdict} at [${numbers}], faulty [${faulty}]`;
  if (faulty.length === 0) {
    if (verdict !== "accepted") console.error(`${title}: a right program got ${verdict}`);
    return { right: true, accepted: verdict === "accepted" };
  }
  // A seeded slip may do no harm, or keep the program from building.
  if (["accepted", "compile_error"].includes(verdict)) return {};
  const result = {
    wrong: true,
    mended: fix !== null,
    held: fix !== null && holds(name, problem, fix),
    first: faulty.includes(numbers[0]),
    among: numbers.some((line) => faulty.includes(line)),
  };
  if (!result.held || !result.first) console.error(`${title}: ${found}`);
  return { ...result, mendedAndFirst: result.mended && result.first };
}

/** Each set is one of the project's own, or a folder with an index.tsv. Misses go to stderr. */
export function measureAccuracy(sets) {
  const columns = {
    right: "Right",
    accepted: "Accepted",
    wrong: "Wrong",
    mended: "Mended",
    held: "Fix holds",
    mendedAndFirst: "Fix is on a faulty line",
    first: "First line is faulty",
    among: "Among the lines",
  };
  printHeading("Programs", ...Object.values(columns));
  for (const set of sets.length === 0 ? Object.keys(OWN_SETS) : sets) {
    const results = (OWN_SETS[set]?.() ?? programsIn(set)).map(score);
    printRow(set, ...Object.keys(columns).map((key) => results.filter((each) => each[key]).length));
  }
}
