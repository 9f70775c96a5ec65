// Shared by the end-to-end tests, which drive the built program as a user would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = path.resolve(process.env.DICEGRID ?? `${root}/build/release/dicegrid`);
export const sanitized = process.env.DICEGRID_SANITIZED === "ON";
export const example = (name) => path.join(root, "examples", name);

const workspace = fs.mkdtempSync(path.join(os.tmpdir(), "e2e-"));
process.on("exit", () => fs.rmSync(workspace, { recursive: true, force: true }));

export const newFolder = () => fs.mkdtempSync(path.join(workspace, "case-"));

export function writeFile(name, content, folder = newFolder(), mode = 0o644) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
  return file;
}

export const environment = (added = {}) => ({ ...process.env, LC_ALL: "C.UTF-8", ...added });

export function run(program, args, { input = "", env, ...options } = {}) {
  const result = spawnSync(program, args, {
    input,
    env: environment(env),
    encoding: "utf8",
    maxBuffer: 1 << 29,
    // Only so that a hang fails the test instead of the whole run.
    timeout: 180_000,
    ...options,
  });
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  return result;
}

export const dicegrid = (args, options) => run(binary, args, options);

/** Runs a shell script in which "$0" is dicegrid and "$1"... are the arguments. */
export const shell = (script, args = [], options = {}) =>
  run("bash", ["-c", script, binary, ...args], options);

/** Runs such a script on a pseudo-terminal, and returns all that it shows. */
export function onTerminal(script, args = []) {
  const words = ["bash", "-c", script, binary, ...args];
  const line = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  const env = { TERM: "xterm", NO_COLOR: "" };
  return run("script", ["-qc", line, "/dev/null"], { env }).stdout.replaceAll("\r\n", "\n");
}

export function output(args, options) {
  const result = dicegrid(args, options);
  assert.equal(result.status, 0, result.stderr);
  return result.stdout;
}

export function refused(args, message, options) {
  const result = dicegrid(args, options);
  assert.equal(result.status, 2, result.stderr);
  assert.match(result.stderr, message);
  assert.equal(result.stdout, "");
}

export const jsonLines = (text) => text.trimEnd().split("\n").map(JSON.parse);

export const generate = (problem, rows, cols, moves, seed = 1) =>
  output(
    `gen --problem ${problem} --rows ${rows} --cols ${cols} --moves ${moves} --seed ${seed}`.split(
      " ",
    ),
  );

/** Hangul takes two columns. */
export const widthOf = (line) => line.length + (line.match(/[가-힣]/g) ?? []).length;

/** A right program from tests/programs, with each [from, to] edit made in it. */
export function program(name, ...edits) {
  let text = fs.readFileSync(path.join(root, "tests/programs", name), "utf8");
  for (const [from, to] of edits) {
    assert.ok(text.includes(from), `${name} lacks ${from}`);
    text = text.replaceAll(from, () => to);
  }
  return text;
}

export const problemOf = (name) =>
  ({ stamp: "14499", score: "23288", codetree: "codetree" })[path.parse(name).name];

export const ids = (findings) => findings.map((finding) => finding.id).sort();

export const sourceOf = (name) => fs.readFileSync(path.join(root, "tests/programs", name));

/** An executable is not confined, so it can tell a test what it did. */
export function compiled(source) {
  const file = path.join(newFolder(), "14499");
  const result = run("gcc", ["-w", writeFile("main.c", source), "-o", file]);
  assert.equal(result.status, 0, result.stderr);
  return file;
}

export const checkCompiled = (source, args, env) =>
  check("14499", fs.readFileSync(compiled(source)), args, env);

/** A fixed part of a long list of programs, or all of it with ALL_PROGRAMS=1. */
export const oneIn = (count, list) =>
  list.filter((_, at) => process.env.ALL_PROGRAMS || at % count === 0);

/** Checks a source, and all that must hold of any report. */
export function check(name, source, args = [], env = {}) {
  const file = writeFile(name, source, newFolder(), path.extname(name) ? 0o644 : 0o755);
  const scratch = newFolder();
  const result = dicegrid(["check", file, "--json", ...args], {
    env: { TMPDIR: scratch, ...env },
    cwd: path.dirname(file),
  });
  assert.notEqual(result.stdout, "", result.stderr);
  const report = JSON.parse(result.stdout);
  assert.equal(result.status, report.verdict === "accepted" ? 0 : 1);
  assert.deepEqual(fs.readdirSync(scratch), [], "files were left behind");
  assert.deepEqual(fs.readdirSync(path.dirname(file)), [name]);
  assert.deepEqual(fs.readFileSync(file), Buffer.from(source), "the user's file changed");

  const lines = report.lines.map(({ line }) => line);
  const guesses = report.lines.filter(({ certainty }) => certainty === "guess");
  assert.ok(report.verdict === "accepted" ? lines.length === 0 : guesses.length <= 3);
  assert.equal(new Set(lines).size, lines.length);
  if (report.fix) assert.equal(guesses.length, 0);

  const found = report.counterexample;
  assert.equal(found === null, ["accepted", "compile_error"].includes(report.verdict));
  if (found) {
    assert.equal(output(["solve", "--strict"], { input: found.input }), found.expected);
    assert.match(found.input, /^(\d+( \d+)*\n)+$/);
    const tokens = (text) => text.split(/\s+/).filter(Boolean);
    if (report.verdict === "wrong_answer") {
      assert.notDeepEqual(tokens(found.actual), tokens(found.expected));
    }
  }
  return report;
}

/** The cells and moves of a case in the clean format. */
export function sizeOf(input) {
  const header = input.split("\n")[0].split(" ").map(Number);
  return { cells: header[0] * header[header.length === 2 ? 0 : 1], moves: header.at(-1) };
}
