// Answers the engine's questions. The engine cannot wait, and does not outlive a run that never
// ends. So each answer goes into a journal, and a check that starts again is answered from it.
import type { Checked } from "../engine.js";
import type { Text } from "../replay/data.js";
import { clang } from "./clang.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { passedALimit, tell } from "./runtime.js";
import type { Build, Outcome, Recipe, Settings } from "./runtime.js";

const RUNTIMES = { c: clang, cpp: clang, python, javascript };
// As in the command.
const LONGEST_CHECK_MILLISECONDS = 180_000;
// Of a flood, no more than this is ever shown.
const FLOOD_KEPT = 1 << 16;

type Runs = Settings & { program: number; inputs: string[] };
type Question = { stage?: Text } & (
  | { ask: "late" }
  | { ask: "show"; checked: Checked }
  | { ask: "build"; recipe: Recipe }
  | ({ ask: "run" } & Runs)
);

const runtimeFor = (extension?: string) =>
  ({ c: clang, cpp: clang, py: python, js: javascript })[extension ?? ""];

/** The check will wait for it when it has to, and then meet any error. */
export function startLoading(file: string): void {
  runtimeFor(file.split(".").at(-1))
    ?.prepare("build")
    ?.catch(() => {});
}

/** Loads a language's runtime, by the usual extension of its files. */
export async function prepare(extension: string, text: string): Promise<void> {
  const runtime = runtimeFor(extension);
  await runtime?.prepare("build");
  runtime?.warmUp?.(extension, text);
}

export class Host {
  /** Once it settles, the question that had no answer has one, or is nearer to one. */
  waiting?: Promise<unknown>;
  private read = 0;
  private readonly programs: { recipe: Recipe; build: Build }[] = [];

  constructor(
    private readonly journal: unknown[],
    private readonly started: number,
  ) {}

  answer(question: Question): unknown {
    if (question.stage && this.isNew) tell({ kind: "stage", text: question.stage });
    if (question.ask === "show") {
      if (this.isNew) tell({ kind: "verdict", checked: question.checked });
      return true;
    }
    if (question.ask === "build") return this.build(question.recipe);
    if (question.ask === "run") return this.runAll(question);
    if (this.isNew) this.record(performance.now() - this.started > LONGEST_CHECK_MILLISECONDS);
    return this.journal[this.read++];
  }

  private get isNew(): boolean {
    return this.read === this.journal.length;
  }

  private record<Entry>(entry: Entry): Entry {
    this.journal.push(entry);
    tell({ kind: "found", entry });
    return entry;
  }

  private mustWaitFor({ language }: Recipe, task: "build" | "run"): boolean {
    this.waiting = RUNTIMES[language].prepare(task);
    if (this.waiting) tell({ kind: "loading", name: language });
    return this.waiting !== undefined;
  }

  private build(recipe: Recipe): { program: number; outcome: Outcome } | undefined {
    if (this.isNew) {
      if (this.mustWaitFor(recipe, "build")) return undefined;
      this.record(RUNTIMES[recipe.language].build(recipe));
    }
    const build = this.journal[this.read++] as Build;
    return { program: this.programs.push({ recipe, build }) - 1, outcome: build.outcome };
  }

  private runAll(runs: Runs): Outcome[] | undefined {
    const outcomes: Outcome[] = [];
    for (const [at, input] of runs.inputs.entries()) {
      if (this.isNew) {
        if (this.mustWaitFor(this.programs[runs.program].recipe, "run")) return undefined;
        const outcome = this.run(runs, input);
        if (outcome instanceof Promise) {
          this.waiting = this.finish(runs, outcome, runs.inputs.slice(at + 1));
          return undefined;
        }
      }
      outcomes.push(this.journal[this.read++] as Outcome);
      if (passedALimit(outcomes[at])) break;
    }
    return outcomes;
  }

  /** Makes the rest of a batch's runs, so that the check starts again once and not for each. */
  private async finish(runs: Runs, first: Promise<Outcome>, rest: string[]): Promise<void> {
    let outcome = await first;
    for (const input of rest) if (!passedALimit(outcome)) outcome = await this.run(runs, input);
  }

  private run(runs: Runs, input: string): Outcome | Promise<Outcome> {
    const { recipe, build } = this.programs[runs.program];
    const started = performance.now();
    const record = (outcome: Outcome) => {
      outcome.seconds = (performance.now() - started) / 1000;
      if (passedALimit(outcome)) outcome.output = outcome.output?.slice(0, FLOOD_KEPT);
      // The engine takes UTF-8, which has no half of a pair of surrogates.
      outcome.output = outcome.output?.toWellFormed();
      outcome.errors = outcome.errors?.toWellFormed();
      return this.record(outcome);
    };
    tell({ kind: "running", seconds: runs.seconds });
    const outcome = RUNTIMES[recipe.language].run(recipe, build, input, { ...runs });
    return outcome instanceof Promise ? outcome.then(record) : record(outcome);
  }
}
