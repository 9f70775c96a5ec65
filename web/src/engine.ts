// The two WebAssembly modules, whose sources are in ../engine.
import type { PageData, Replay, Text } from "./replay/data.js";

export interface FirstCase {
  /** As a judge would send it. */
  text: string;
  isAlone: boolean;
  replay: Replay;
}

/** `first` is null if it is too large to replay. */
export type Solved =
  | { error: Text; line: number; column: number }
  | { answer: string; notes: Text[]; first: FirstCase | null };

/** Each returns JSON, except `sourceText`. */
export interface Solver {
  solve(text: string): string;
  roll(problem: string, ways: string): string;
  sourceText(bytes: ArrayBuffer): string;
}

export interface CheckRequest {
  /** Each tells a language. The first under which the source compiles is judged. */
  names: string[];
  source: string;
  /** Empty to work it out. */
  problem: string;
  /** As for `--reveal`. */
  reveal: string;
  /** If it is not empty, the verdict is of this case alone. */
  input: string;
  /** The status of each step in the version before, by its id. */
  earlier: Record<string, string>;
}

export type Checked = PageData & { mistakes: string; problem: string };

/** Takes and returns JSON. An empty answer abandons the check, and gives an empty result. */
export interface Checker {
  check(request: string, ask: (question: string) => string): string;
}
