// Starts a JavaScript program in an engine that it shares with other runs, with node.ts for Node.js.
import { NodeProcess } from "./node.js";
import { type Settings, Stop } from "./outcome.js";

const RECORDER = "dicegrid_recorder.cjs";
const BODY = "dicegrid_body.js";
const MUTANTS = "dicegrid_mutants.js";
const OUT_OF_STEPS = 97;

/** Gives the function that this code is. Its stack traces must have that name. */
export type Evaluate = (code: string, name: string) => (...values: unknown[]) => unknown;

/** What a mutant's code uses, as its input's first line chooses. repair/schemata.hpp has the form. */
function mutantOf(header: string): Record<string, unknown> {
  const [budget, ...choices] = header.split(" ").map(Number);
  const variants: number[] = [];
  for (let at = 0; at < choices.length; at += 2) variants[choices[at]] = choices[at + 1];
  let steps = budget;
  const step = () => {
    if (--steps < 0) throw new Stop({ ending: "exited", status: OUT_OF_STEPS });
  };
  return { DICEGRID_VARIANTS: variants, DICEGRID_STEP: step };
}

export class Script {
  readonly hasMutants: boolean;
  /** Its promises go on only when the engine's own stack is empty. */
  readonly awaits: boolean;
  private readonly body: string;
  private readonly codes = new Map<string, string>();

  /** `hidden` are the engine's own globals, whose names a program may use for its own ends. */
  constructor(
    private readonly name: string,
    private readonly files: Record<string, string>,
    private readonly hidden: string[] = [],
  ) {
    this.hasMutants = MUTANTS in files;
    this.body = files[this.hasMutants ? MUTANTS : BODY];
    this.awaits = name.endsWith(".mjs") || /\b(async|Promise)\b/.test(this.body);
  }

  start(text: string, settings: Settings, evaluate: Evaluate): NodeProcess {
    const skipped = this.hasMutants ? text.indexOf("\n") : -1;
    const mutant = this.hasMutants ? mutantOf(text.slice(0, skipped)) : {};
    // Every name ends with "", so a mutant finds its input in whatever file it reads.
    const reads = this.hasMutants ? [""] : settings.reads;
    return new NodeProcess(this.name, text.slice(skipped + 1), { ...settings, reads }, (own) => {
      const names = { ...own, ...mutant };
      const run = (name: string, body: string) =>
        evaluate(this.codeOf(name, body, Object.keys(names)), name)(...Object.values(names));
      if (RECORDER in this.files) run(RECORDER, this.files[RECORDER]);
      run(this.name, this.body);
    });
  }

  /** All before the body is on its first line, so that a stack trace has the source's own lines. */
  private codeOf(name: string, body: string, names: string[]): string {
    const kind = name.endsWith(".mjs") ? "async function" : "function";
    const parameters = [...new Set([...names, ...this.hidden])];
    const code =
      this.codes.get(name) ?? `(function (${parameters}) { return (${kind} () {${body}\n})(); })`;
    this.codes.set(name, code);
    return code;
  }
}
