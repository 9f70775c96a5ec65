// Checking again in the web page, against the command.
import fs from "node:fs";

import { checkInPage, openSite } from "../tests/web/site.mjs";
import { median, milliseconds, printHeading, printRow, seconds } from "./measure.mjs";
import { rightProgram } from "./programs.mjs";

const VISITS = 5;

/** The seconds of a new browser's first check, and of its next. */
async function checkTwice(name) {
  const { page, close } = await openSite();
  const times = [];
  for (const edit of ["", "\n"]) {
    const started = performance.now();
    await checkInPage(page, name, rightProgram(name) + edit);
    times.push((performance.now() - started) / 1000);
  }
  await close();
  return times;
}

export async function compareThePage() {
  printHeading(
    "Program",
    "The command, ms",
    "The page's first check, ms",
    "Its next, ms",
    "First, times as long",
    "Next, times as long",
  );
  for (const name of ["stamp.py", "stamp.js", "stamp.cpp"]) {
    fs.writeFileSync(name, rightProgram(name));
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) {
      visits.push([...seconds([`./dicegrid check ${name}`], 1), ...(await checkTwice(name))]);
    }
    const [command, first, next] = [0, 1, 2].map((column) =>
      median(visits.map((times) => times[column])),
    );
    printRow(
      name,
      ...[command, first, next].map(milliseconds),
      ...[first, next].map((time) => (time / command).toFixed(2)),
    );
  }
}
