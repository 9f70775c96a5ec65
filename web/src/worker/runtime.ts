// What each language's runtime offers.
import type { Outcome, Settings } from "../../../src/languages/javascript/runtime/outcome.js";
import type { FromWorker } from "../messages.js";

export * from "../../../src/languages/javascript/runtime/outcome.js";

export interface Recipe {
  language: "c" | "cpp" | "python" | "javascript";
  /** The source, among the files. */
  name: string;
  files: Record<string, string>;
  flags: string[];
  inputs: string[];
}

export interface Build {
  outcome: Outcome;
  binary?: WebAssembly.Module;
}

export interface Runtime {
  /** A promise, for as long as the runtime is not ready to do this. */
  prepare(task: "build" | "run"): Promise<void> | undefined;
  build(recipe: Recipe): Build | Promise<Build>;
  run(recipe: Recipe, build: Build, input: string, settings: Settings): Outcome | Promise<Outcome>;
}

export const tell: (message: FromWorker) => void = postMessage.bind(self);
