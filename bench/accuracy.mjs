// How often a report lists the wrong steps, and mends them. A line counts only if it is exactly a labelled one.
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

/** Steps that are unknown because of a crash may be left out. */
function scoreSteps(title, { steps, verdict }, labels, faulty) {
  const idsOf = (wanted) => steps.filter(({ status }) => status === wanted).map(({ id }) => id);
  const [wrong, right] = [idsOf("wrong"), idsOf("right")];
  const missed = labels.filter((either) => !either.some((id) => wrong.includes(id)));
  const untrue =
    wrong.some((id) => !labels.flat().includes(id)) ||
    missed.some((either) => either.every((id) => right.includes(id)));
  const crashes = verdict !== "wrong_answer" || steps.some(({ text }) => /crash/.test(text));
  const exact = !untrue && (missed.length === 0 || (crashes && wrong.length > 0));
  if (!exact)
    console.error(`${title}: wrong [${wrong}], labelled [${labels.map((each) => each.join("|"))}]`);
  const placed = steps.filter(({ lines }) => lines?.some((line) => faulty.includes(line))).length;
  return { exact, untrue, listed: wrong.length, placed, several: labels.length > 1 };
}

function score({ title, name, problem, source, faulty, steps }) {
  fs.writeFileSync(name, source);
  const report = check(name, problem, "--reveal", "fix");
  const { verdict, lines, fix } = report;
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
    edits: [fix, ...report.steps.map((step) => step.fix)].flatMap((each) => each?.edits ?? []),
    ...(steps && scoreSteps(title, report, steps, faulty)),
  };
  if (!result.held || !result.first) console.error(`${title}: ${found}`);
  return { ...result, severalMended: result.mended && result.several };
}

/** Each set is one of the project's own, or a folder with an index.tsv. Misses go to stderr. */
export function measureAccuracy(sets) {
  const columns = {
    right: "Right",
    accepted: "Accepted",
    wrong: "Wrong",
    mended: "Mended",
    held: "Fix holds",
    first: "First line is faulty",
    exact: "Steps exact",
    untrue: "A step is untrue",
    listed: "Wrong steps listed",
    placed: "With a faulty line",
    several: "Several steps",
    severalMended: "Of those, mended",
  };
  printHeading("Programs", ...Object.values(columns));
  const uses = {};
  for (const set of sets.length === 0 ? Object.keys(OWN_SETS) : sets) {
    const results = (OWN_SETS[set]?.() ?? programsIn(set)).map(score);
    const sum = (key) => results.reduce((total, each) => total + Number(each[key] ?? 0), 0);
    printRow(set, ...Object.keys(columns).map(sum));
    for (const kind of results.flatMap(({ edits }) => [...new Set(edits)]))
      uses[kind] = (uses[kind] ?? 0) + 1;
  }
  printHeading("Kind of edit", "Programs that it helped to mend");
  for (const row of Object.entries(uses).sort(([, a], [, b]) => b - a)) printRow(...row);
}
