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
  /** Does ahead what the first build of this text would. */
  warmUp?(language: string, text: string): void;
  build(recipe: Recipe): Build;
  run(recipe: Recipe, build: Build, input: string, settings: Settings): Outcome | Promise<Outcome>;
}

/** Whoever calls it second shares the first call's work. */
export function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let started: Promise<Result> | undefined;
  return () => (started ??= work());
}

export const tell: (message: FromWorker) => void = postMessage.bind(self);
