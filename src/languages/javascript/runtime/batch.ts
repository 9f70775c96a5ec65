// Runs a program on many inputs in one Node.js (judge/batch.hpp). A new context gives each run new
// globals. node.ts stands in for the streams, and Node.js itself lends the rest.
import fs from "fs";
import vm from "vm";

import type { NodeProcess } from "./node.js";
import { type Evaluate, Script } from "./script.js";

const SETTINGS = {
  seconds: 0,
  memoryBytes: 0,
  outputBytes: 1 << 24,
  reads: [],
  writes: [],
  require,
};
const STAND_IN = 3;

const ofTheLanguage = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const ofNode = Object.getOwnPropertyNames(globalThis).filter((name) => !ofTheLanguage.has(name));

/** Each of Node's own globals is looked up only when it is used, since some take long to load. */
function newContext(): vm.Context {
  const globals = {};
  for (const name of ofNode) {
    const set = (value: unknown) => Object.defineProperty(globals, name, { value, writable: true });
    const get = () => globalThis[name as keyof typeof globalThis];
    Object.defineProperty(globals, name, { get, set, configurable: true });
  }
  return vm.createContext(globals);
}

const own = fs.readdirSync(".").filter((name) => name.startsWith("dicegrid_"));
const script = new Script(
  process.argv[2],
  Object.fromEntries(own.map((name) => [name, fs.readFileSync(name, "utf8")])),
);
const compiled = new Map<string, vm.Script>();
const turn = () => new Promise(setImmediate);
let running: NodeProcess | undefined;

function evaluateIn(context: vm.Context): Evaluate {
  return (code, filename) => {
    const once = compiled.get(filename) ?? new vm.Script(code, { filename });
    compiled.set(filename, once);
    return once.runInContext(context);
  };
}

async function serve(): Promise<void> {
  // A context costs more than a mutant's run, and no mutant is believed until it has run alone.
  const shared = script.hasMutants ? newContext() : undefined;
  for (const text of fs.readFileSync(0, "utf8").split("\0")) {
    const started = process.hrtime();
    running = script.start(text, SETTINGS, evaluateIn(shared ?? newContext()));
    while (running.runNextTask()) if (script.awaits) await turn();
    const { ending, status = 1, output = "", errors = "" } = running.finish();
    // A failure may be that of the stand-in, so a real process must tell.
    const isSure = ending === "exited" && !/ReferenceError|is not a function/.test(errors);
    if (!isSure && !script.hasMutants) return;
    const [seconds, nanoseconds] = process.hrtime(started);
    const sizes = [output, errors].map((each) => Buffer.byteLength(each)).join(" ");
    fs.writeSync(
      1,
      `${status} ${seconds * 1e6 + nanoseconds / 1e3} ${sizes} ${STAND_IN}\n${output}${errors}`,
    );
  }
}

process.on("unhandledRejection", (reason) => running?.fail(reason));
void serve();
