import type { PackedTrack, Replay, Step } from "./data.js";

/** One die's steps, and the board and output as they stand at one of them. */
export class Track {
  readonly steps: Step[];
  index = -1;
  board: number[];
  outputs: number[] = [];
  /** Whether the step asked for lies past this die's last. */
  ended = false;

  constructor(
    readonly replay: Replay,
    readonly packed: PackedTrack,
  ) {
    const unpack = (row: unknown[]) =>
      Object.fromEntries(packed.keys.map((key, at) => [key, row[at]]));
    this.steps = packed.steps.map(unpack) as unknown as Step[];
    this.board = [...packed.board];
  }

  get step(): Step {
    return this.steps[this.index];
  }

  /** The index of the die's cell, if it is on the board. */
  cellOf({ row, col }: Step): number | undefined {
    const { origin, rows, cols } = this.replay;
    const isInside = row >= origin && row < rows + origin && col >= origin && col < cols + origin;
    return isInside ? (row - origin) * cols + col - origin : undefined;
  }

  /** Of a face or a cell. */
  shown(number: number | undefined): string {
    return number === this.replay.unknown || number === undefined ? "" : String(number);
  }

  /** What was not seen differs from nothing. */
  differs(ours: unknown, theirs: unknown): boolean {
    return ours !== theirs && ours !== undefined && ours !== this.replay.unknown;
  }

  seek(wanted: number) {
    const index = Math.min(wanted, this.steps.length - 1);
    this.ended = index < wanted;
    if (index < this.index) {
      this.index = -1;
      this.board = [...this.packed.board];
      this.outputs = [];
    }
    while (this.index < index) {
      const step = this.steps[++this.index];
      for (const [cell, number] of step.changes) this.board[cell] = number;
      if (typeof step.output === "number") this.outputs.push(step.output);
    }
  }
}
