// Checking again in the web page, against the command.
import fs from "node:fs";

import { checkInPage, openSite } from "../tests/web/site.mjs";
import { milliseconds, printHeading, printRow, seconds } from "./measure.mjs";
import { rightProgram } from "./programs.mjs";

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
    const { page, close } = await openSite();
    const times = [];
    for (let round = 0; round < 4; round++) {
      const started = performance.now();
      await checkInPage(page, name, rightProgram(name) + "\n".repeat(round));
      times.push((performance.now() - started) / 1000);
    }
    await close();
    const [command] = seconds([`./dicegrid check ${name}`], 3);
    const again = times.slice(1).sort((a, b) => a - b)[1];
    printRow(
      name,
      ...[command, times[0], again].map(milliseconds),
      ...[times[0], again].map((time) => (time / command).toFixed(2)),
    );
  }
}
