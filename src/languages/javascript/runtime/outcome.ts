// The limits of one run of a program, and how it ended. The page's other runtimes use them too.
export interface Settings {
  seconds: number;
  memoryBytes: number;
  outputBytes: number;
  /** A traced copy need not log. */
  quiet?: boolean;
  /** The input starts with the choice of a mutant. */
  mutants?: boolean;
  /** Files that the source names. Each that it reads holds the input. */
  reads: string[];
  writes: string[];
  /** Loads a module that node.ts lacks, where the real Node.js is at hand. */
  require?: (name: string) => unknown;
}

export interface Outcome {
  ending: "exited" | "crashed" | "out_of_time" | "out_of_memory" | "too_much_output";
  status?: number;
  crash?: string;
  output?: string;
  errors?: string;
  /** The texts of the files that it wrote. */
  written?: string[];
  seconds?: number;
  /** Something that it used, which a judge may have and the browser does not. */
  lacks?: string;
}

/** Thrown through the program, to end it. */
export class Stop {
  constructor(readonly outcome: Outcome) {}
}

export const STACK_OVERFLOW: Outcome = { ending: "crashed", crash: "stack overflow" };

export function isStackOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/i.test(String(error));
}

export function passedALimit({ ending }: Outcome): boolean {
  return ending !== "exited" && ending !== "crashed";
}

/** Keeps what is written to a stream, and stops a flood. */
export class Output {
  text = "";

  constructor(private readonly most: number) {}

  add(piece: string): void {
    if (this.text.length + piece.length > this.most) throw new Stop({ ending: "too_much_output" });
    this.text += piece;
  }
}
