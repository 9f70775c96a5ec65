// JavaScript, in the worker's own engine, with node.ts in place of Node.js.
import { parse } from "acorn";

import type { NodeProcess } from "../../../src/languages/javascript/runtime/node.js";
import { type Evaluate, Script } from "../../../src/languages/javascript/runtime/script.js";
import { lendGlobals } from "./globals.js";
import type { Outcome, Recipe, Runtime } from "./runtime.js";

const WORKER_NAMES = Object.keys(self).concat("location", "navigator", "origin", "self", "fetch");

const scripts = new WeakMap<Recipe, { script: Script; evaluate: Evaluate }>();

function scriptOf(recipe: Recipe): { script: Script; evaluate: Evaluate } {
  const functions = new Map<string, ReturnType<Evaluate>>();
  const evaluate: Evaluate = (code, name) => {
    const made = functions.get(name) ?? (0, eval)(`${code}\n//# sourceURL=${name}`);
    functions.set(name, made);
    return made;
  };
  const found = scripts.get(recipe) ?? {
    script: new Script(recipe.name, recipe.files, WORKER_NAMES),
    evaluate,
  };
  scripts.set(recipe, found);
  return found;
}

/** Promises go on only when the worker's own stack is empty. */
async function runWithPromises(process: NodeProcess): Promise<void> {
  const onRejection = (event: PromiseRejectionEvent) => {
    event.preventDefault();
    process.fail(event.reason);
  };
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  addEventListener("unhandledrejection", onRejection);
  while (process.runNextTask()) await turn();
  await turn();
  removeEventListener("unhandledrejection", onRejection);
}

export const javascript: Runtime = {
  prepare: () => undefined,

  build(recipe) {
    try {
      const sourceType = recipe.name.endsWith(".mjs") ? "module" : "commonjs";
      parse(recipe.files[recipe.name], { ecmaVersion: "latest", sourceType });
      return { outcome: { ending: "exited" } };
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc: { line: number } };
      const errors = `${recipe.name}:${loc.line}\nSyntaxError: ${message}\n`;
      return { outcome: { ending: "exited", status: 1, errors } };
    }
  },

  run(recipe, _, input, settings) {
    const { script, evaluate } = scriptOf(recipe);
    const process = script.start(input, settings, evaluate);
    const restore = lendGlobals(settings.memoryBytes);
    const finish = (): Outcome => {
      const outcome = process.finish();
      restore();
      return outcome;
    };
    if (script.awaits) return runWithPromises(process).then(finish);
    while (process.runNextTask());
    return finish();
  },
};
