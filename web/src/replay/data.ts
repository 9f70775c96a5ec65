// What dicegrid worked out. The page only draws it: it holds no rules.

export type Way = "E" | "W" | "N" | "S";
export type Language = "en" | "ko";
export type Text = Record<Language, string>;

export const FACES = ["top", "bottom", "north", "south", "east", "west"] as const;

/** As in `trace --format jsonl`, with what the drawing needs besides. */
export interface Step {
  step: number | string;
  row: number;
  col: number;
  move: Way | null;
  /** In the order of FACES. */
  die: number[];
  /** Cells by index, with their new numbers. */
  changes: [number, number][];
  /** Indices into the replay's sentences. */
  story: number[];
  ignored?: boolean;
  output?: number | null;
  transfer?: "none" | "stamped" | "taken";
  /** The bottom face after the roll, and before the exchange. */
  landed?: number;
  score?: number | string;
  heading?: Way;
}

export interface PackedTrack {
  title: Text;
  /** Said once its steps have run out. */
  ending: Text;
  board: number[];
  keys: string[];
  steps: unknown[][];
}

export interface Replay {
  problem: string;
  /** The number of the first row and column. */
  origin: number;
  rows: number;
  cols: number;
  moves: number | string;
  /** Stands for a number that was not seen, or cannot be known. */
  unknown: number;
  /** For each cell, an id that its region shares. */
  regions: number[] | null;
  openAt: number;
  /** In English and Korean. */
  sentences: [string, string][];
  /** The right die, and perhaps a wrong program's. */
  tracks: PackedTrack[];
}

export type Paragraph = { label: Text; text: Text };
export type Variable = { name: string; value: string; shouldBe: Text | null };

export interface Finding {
  line: number;
  /** From 1, in characters. */
  column: number;
  /** The code from there that it is about. Empty for the whole line. */
  marked: string;
  certainty: "proven" | "seen" | "guess";
  text: Text;
}

/** The whole source, mended, the same as a diff, and where and why it was edited. */
export type Fix = { text: string; diff: string; places: Finding[] };

/** By move: the lines that ran, and the variables after them. */
export type Observed = { lines: number[]; variables: Variable[] }[];

export interface WrongStep {
  id: string;
  status: "wrong";
  title: Text;
  /** What was seen, and how the step is usually done. */
  text: Text;
  hint: Text;
  input: string;
  lines: number[];
  where: Text | null;
  replay: Replay;
  observed: Observed;
  /** A row for each move. A value that was not seen is null. */
  values: { columns: Text[]; rows: { mine: Text | null; right: Text | null }[][] };
  /** Cells to pick out on the board: the real region, and then those that the program took. */
  regions: { title: Text; cells: number[]; caption: Text }[];
  fix: Fix | null;
}

export type RuleStep = WrongStep | { id: string; status: "right" | "unknown"; title: Text };

export interface Report {
  verdict: string;
  /** It passed, but a note says that a judge may not take it. */
  mayBeRefused: boolean;
  headline: Text;
  opening: Paragraph[];
  ending: Text | null;
  mistakes: Paragraph[];
  turningPoint: Text | null;
  aboutGuesses: Text;
  aboutLines: Text | null;
  closing: Paragraph[];
  source: string;
  lines: Finding[];
  /** What has changed since the version before. */
  progress: Text[];
  aboutSteps: Text | null;
  /** The wrong ones come first. */
  steps: RuleStep[];
  fix: Fix | null;
  observed: Observed;
  run: { input: string; expected: string; actual: string } | null;
  /** From the program, or from its compiler. */
  errors: string;
}

export interface PageData {
  title: string;
  language: Language;
  replay: Replay | null;
  report: Report | null;
}
