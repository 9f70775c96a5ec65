// How the time of `check` grows with the size of a wrong program's source.
import fs from "node:fs";

import { milliseconds, printHeading, printRow, seconds } from "./measure.mjs";
import { rightProgram } from "./programs.mjs";

const repeated = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

const PADDINGS = {
  branches: (count) =>
    `a = 0\nif a < 0: a = 1\n${repeated(count / 5, (at) => `elif a == ${at + 1}: a = 0`)}`,
  variables: (count) => repeated(count, (at) => `v${at} = ${at}`),
  strings: (count) => `words = [\n${repeated(count, (at) => `"word ${at}",`)}\n]`,
};

export function growTheSource() {
  printHeading("A wrong Python program with more", "ms", "Times as long");
  for (const [name, padding] of Object.entries(PADDINGS)) {
    const commands = [400, 4000].map((count) => {
      fs.writeFileSync(
        `14499-${count}.py`,
        `${padding(count)}\n${rightProgram("stamp.py").replace("continue", "break")}`,
      );
      return `./dicegrid check 14499-${count}.py; test $? = 1`;
    });
    const [small, large] = seconds(commands, 3);
    printRow(name, `${milliseconds(small)} to ${milliseconds(large)}`, (large / small).toFixed(1));
  }
}
