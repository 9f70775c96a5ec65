// Whole processes, timed by hyperfine.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Everything runs in here, so that no command needs to quote a path. */
export function enterScratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bench-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  process.on("SIGINT", () => process.exit(130));
  process.chdir(folder);
  fs.copyFileSync(path.join(root, "build/release/dicegrid"), "dicegrid");
}

export const shell = (line) =>
  execFileSync("sh", ["-c", line], { encoding: "utf8", stdio: "pipe" });

export const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/**
 * The median seconds of each shell line. The lines take turns, so that a busy spell on the machine
 * slows them all. Hyperfine subtracts the shell's own start.
 */
export function seconds(lines, rounds, runsInARound = 1) {
  const times = lines.map(() => []);
  for (let round = 0; round < rounds; round++) {
    const options = [`--runs=${runsInARound}`, "--export-json=times.json"];
    execFileSync("hyperfine", [...options, ...lines], { stdio: "pipe" });
    const { results } = JSON.parse(fs.readFileSync("times.json", "utf8"));
    results.forEach((result, at) => times[at].push(...result.times));
  }
  return times.map(median);
}

export function peakMebibytes(line) {
  shell(`/usr/bin/time --format=%M --output=peak ${line} > /dev/null`);
  return (Number(fs.readFileSync("peak", "utf8")) / 1024).toFixed(1);
}

export const milliseconds = (time) => (time * 1000).toFixed(time < 0.01 ? 2 : 0);

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeading(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
