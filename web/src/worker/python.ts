// Python, in Pyodide. runner.py does the running, and this ends what passes a limit.
import type { PyodideAPI } from "pyodide";

import batch from "../../../src/languages/python/runtime/batch.py";
import mutants from "../../../src/languages/python/runtime/mutants.py";
import runner from "./runner.py";
import { STACK_OVERFLOW, isStackOverflow, once } from "./runtime.js";
import type { Outcome, Runtime, Settings } from "./runtime.js";

const SIGINT = 2;
// The interpreter looks for a signal every few instructions, and the clock is slower than that.
const LOOKS_BETWEEN_TESTS = 64;

interface Interpreter {
  pyodide: PyodideAPI;
  compile(name: string, source: string): string;
  run(request: string, arm: (isArmed: boolean) => void): string;
}

let looks = 0;
let interpreter: Interpreter | undefined;
let testLimits: (() => Outcome["ending"] | undefined) | undefined;

async function load(): Promise<void> {
  const indexURL = new URL("python/", import.meta.url).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide: PyodideAPI = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.writeFile("batch.py", batch);
  pyodide.FS.writeFile("mutants.py", mutants);
  pyodide.FS.writeFile("runner.py", runner);
  const module = pyodide.pyimport("runner");
  // Without shared memory nothing else can raise the signal, so reading it does.
  const signal = {
    get 0() {
      return testLimits?.() ? SIGINT : 0;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signal as unknown as Int32Array);
  interpreter = { pyodide, compile: module.syntax_error, run: module.run };
}

function limitPassed(
  pyodide: PyodideAPI,
  settings: Settings,
  end: number,
): Outcome["ending"] | undefined {
  const { _module, FS } = pyodide as PyodideAPI & { _module: { HEAPU8: Uint8Array } };
  if (_module.HEAPU8.length > settings.memoryBytes) return "out_of_memory";
  if (looks++ % LOOKS_BETWEEN_TESTS !== 0) return undefined;
  if (performance.now() > end) return "out_of_time";
  const size = (descriptor: number) => FS.stat(`/tmp/streams.${descriptor}`).size;
  return Math.max(size(1), size(2)) > settings.outputBytes ? "too_much_output" : undefined;
}

let loading = once(load);

function discard(): void {
  interpreter = testLimits = undefined;
  loading = once(load);
}

export const python: Runtime = {
  prepare: () => (interpreter ? undefined : loading()),

  build({ name, files }) {
    const errors = interpreter?.compile(name, files[name]);
    return { outcome: { ending: "exited", status: errors ? 1 : 0, errors } };
  },

  run({ name, files }, _, input, settings) {
    const { pyodide, run } = interpreter as Interpreter;
    const { reads, writes, seconds } = settings;
    let ending: Outcome["ending"] | undefined;
    const arm = (isArmed: boolean) => {
      const end = performance.now() + seconds * 1000;
      looks = 0;
      if (!isArmed) ending ??= limitPassed(pyodide, settings, end);
      testLimits = isArmed ? () => (ending ??= limitPassed(pyodide, settings, end)) : undefined;
    };
    try {
      const request = { name, files, input, reads, writes, mutants: settings.mutants };
      const outcome = JSON.parse(run(JSON.stringify(request), arm));
      // WebAssembly's memory never shrinks, so the next run would seem to have used it too.
      if (ending === "out_of_memory") discard();
      return ending ? { ending, output: outcome.output } : { ending: "exited", ...outcome };
    } catch (error) {
      discard();
      if (ending) return { ending };
      if (isStackOverflow(error)) return { ...STACK_OVERFLOW };
      throw error;
    }
  },
};
