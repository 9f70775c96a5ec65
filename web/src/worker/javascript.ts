// JavaScript, in the worker's own engine, with node.ts in place of Node.js.
import { type ImportDeclaration, parse } from "acorn";

import { lendGlobals } from "./globals.js";
import { NodeProcess } from "./node.js";
import type { Outcome, Recipe, Runtime } from "./runtime.js";

const RECORDER = "dicegrid_recorder.cjs";
// Names of the worker's, such as `location`, that a program may use for its own ends.
const WORKER_NAMES = Object.keys(self).concat("location", "navigator", "origin", "self", "fetch");

/** The same, as calls of `require`, on as many lines. */
function asRequire({ specifiers, source }: ImportDeclaration, text: string): string {
  const lines = specifiers.map((each) => {
    const member =
      each.type === "ImportSpecifier" && each.imported.type === "Identifier"
        ? `.${each.imported.name}`
        : "";
    return `const ${each.local.name} = require(${source.raw})${member};`;
  });
  return lines.join("") + text.replace(/[^\n]/g, "");
}

/** The body of a function. Throws a SyntaxError that has a place. */
function bodyOf({ name, files }: Recipe): string {
  const isModule = name.endsWith(".mjs");
  let text = files[name].replace(/^#!/, "//");
  const { body } = parse(text, {
    ecmaVersion: "latest",
    sourceType: isModule ? "module" : "commonjs",
  });
  for (const node of body.toReversed()) {
    const { start, end } = node;
    if (node.type !== "ImportDeclaration") continue;
    text = text.slice(0, start) + asRequire(node, text.slice(start, end)) + text.slice(end);
  }
  return isModule ? `"use strict";${text}` : text;
}

const bodies = new WeakMap<Recipe, string>();

function start(name: string, body: string, names: Record<string, unknown>): unknown {
  const kind = name.endsWith(".mjs") ? "async function" : "function";
  const parameters = [...new Set([...Object.keys(names), ...WORKER_NAMES])];
  // All on the first line, so that a stack trace has the source's own line numbers.
  const code = `(function (${parameters}) { return (${kind} () {${body}\n})(); })\n//# sourceURL=${name}`;
  return (0, eval)(code)(...Object.values(names));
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
      bodyOf(recipe);
      return { outcome: { ending: "exited" } };
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc: { line: number } };
      const errors = `${recipe.name}:${loc.line}\nSyntaxError: ${message}\n`;
      return { outcome: { ending: "exited", status: 1, errors } };
    }
  },

  run(recipe, _, input, settings) {
    const body = bodies.get(recipe) ?? bodyOf(recipe);
    bodies.set(recipe, body);
    const process = new NodeProcess(recipe.name, input, settings, (names) => {
      if (RECORDER in recipe.files) start(RECORDER, recipe.files[RECORDER], names);
      start(recipe.name, body, names);
    });
    const restore = lendGlobals(settings.memoryBytes);
    const finish = (): Outcome => {
      const outcome = process.finish();
      restore();
      return outcome;
    };
    if (recipe.name.endsWith(".mjs") || /\b(async|Promise)\b/.test(body))
      return runWithPromises(process).then(finish);
    while (process.runNextTask());
    return finish();
  },
};
