// The board in perspective, with the die and the path on it.
import { FACES, type Step } from "./data.js";
import { element, pick } from "./dom.js";
import type { Track } from "./track.js";

const SMALLEST_CELL = 26;
const LARGEST_CELL = 130;
const MOST_CELLS_A_SIDE = 24;
const RECENT_STEPS = 12;

/** By the step taken, as "rows,cols": the edge that the die tips over, and where it tips from. */
const TIPS: Record<string, { origin: string; from: string } | undefined> = {
  "0,1": { origin: "0 50% 0", from: "rotateY(-90deg)" },
  "0,-1": { origin: "100% 50% 0", from: "rotateY(90deg)" },
  "1,0": { origin: "50% 0 0", from: "rotateX(90deg)" },
  "-1,0": { origin: "50% 100% 0", from: "rotateX(-90deg)" },
};

/** The first of `count` rows or columns to show. The view moves only when the die nears its edge. */
function follow(first: number, count: number, total: number, die: number): number {
  const inView = die > first && die < first + count - 1;
  return Math.max(0, Math.min(total - count, inView ? first : die - (count >> 1)));
}

/**
 * Only the gap between two cells is drawn across, so that the path hides no number.
 * It gives part of an SVG path, which is empty unless the cells are neighbours.
 */
function crossing(from: Step, to: Step, origin: number): string {
  if (Math.abs(from.row - to.row) + Math.abs(from.col - to.col) !== 1) return "";
  const row = (from.row + to.row) / 2 - origin;
  const col = (from.col + to.col) / 2 - origin;
  return from.row === to.row ? `M${col - 0.14} ${row}h.28` : `M${col} ${row - 0.14}v.28`;
}

export class Stage {
  readonly die: HTMLElement;
  private readonly cube: HTMLElement;
  private readonly faces: HTMLElement[];
  private readonly leavesTheBoard: boolean;
  private readonly view = { top: 0, left: 0, rows: 0, cols: 0 };
  private size = 0;
  private cells: HTMLElement[] = [];
  /** Each edge that the path crosses, with the first step that does. */
  private readonly crossings = new Map<string, { mark: string; index: number }>();

  /** `right` is the right die's track, if this one is a program's. */
  constructor(
    readonly root: HTMLElement,
    private readonly track: Track,
    private readonly right?: Track,
  ) {
    this.leavesTheBoard = track.steps.some((step) => track.cellOf(step) === undefined);
    this.die = pick(".die", root);
    this.cube = pick(".cube", root);
    this.faces = FACES.map((face) => {
      const side = this.cube.appendChild(element("div", "", "face"));
      side.dataset.face = face;
      return side;
    });
    this.listenForDrags();
    track.steps.forEach((step, index) => {
      const mark = crossing(track.steps[index - 1] ?? step, step, track.replay.origin);
      if (!this.crossings.has(mark)) this.crossings.set(mark, { mark, index });
    });
  }

  /** Dragging shows another part of a large board, until the next step is drawn. */
  private listenForDrags(): void {
    this.root.addEventListener("pointerdown", (down) => {
      const { top, left, rows, cols } = this.view;
      const { replay } = this.track;
      const moved = (first: number, by: number, spare: number) =>
        Math.max(0, Math.min(spare, first - Math.round(by / this.size)));
      this.root.setPointerCapture(down.pointerId);
      this.root.onlostpointercapture = () => (this.root.onpointermove = null);
      this.root.onpointermove = ({ clientX, clientY }) =>
        this.draw(
          moved(top, clientY - down.clientY, replay.rows - rows),
          moved(left, clientX - down.clientX, replay.cols - cols),
        );
    });
  }

  /**
   * Chooses how much of the board fits, and how large.
   * It says whether that changed.
   */
  layOut(): boolean {
    const { replay } = this.track;
    // A small board is also turned, to show three faces. A large one needs the room.
    const small = Math.max(replay.rows, replay.cols) <= 8;
    const width = (this.root.clientWidth - 28) / 1.08;
    const height = (this.root.clientHeight - 24) / 0.9;
    const fitting = (room: number, total: number) =>
      Math.max(
        1,
        Math.min(total, MOST_CELLS_A_SIDE, small ? total : Math.floor(room / SMALLEST_CELL)),
      );
    const rows = fitting(height, replay.rows);
    const cols = fitting(width, replay.cols);
    const spare = (small ? 0.6 : 0) + (this.leavesTheBoard ? 1.6 : 0);
    const size = Math.floor(
      Math.min(LARGEST_CELL, width / (cols + spare), height / (rows + spare)),
    );
    if (size === this.size && rows === this.view.rows && cols === this.view.cols) return false;
    this.size = size;
    Object.assign(this.view, { rows, cols });
    const style = this.root.style;
    style.setProperty("--size", `${this.size}px`);
    style.setProperty("--span", `${this.size * Math.max(rows, cols, 3)}px`);
    style.setProperty("--cols", String(cols));
    this.root.classList.toggle("small", small);
    this.root.classList.toggle("pans", rows < replay.rows || cols < replay.cols);
    this.cells = [];
    return true;
  }

  buildCells() {
    const { replay } = this.track;
    const { top, left, rows, cols } = this.view;
    this.cells = Array.from({ length: rows * cols }, (_, at) => {
      const cell = element("div", "", "cell");
      cell.dataset.index = String((top + Math.floor(at / cols)) * replay.cols + left + (at % cols));
      return cell;
    });
    const axis = (kind: "row" | "col", count: number, first: number) =>
      Array.from({ length: count }, (_, at) => {
        const label = element("div", first + at + replay.origin, `axis of-${kind}`);
        label.style[kind === "row" ? "top" : "left"] = `${at * this.size}px`;
        return label;
      });
    pick(".cells", this.root).replaceChildren(
      ...this.cells,
      ...axis("row", rows, top),
      ...axis("col", cols, left),
    );
    // Where the view cuts the board, its last cells are hollow, so that they are not taken for the edge.
    this.cells.forEach((cell, at) => {
      const [row, col] = [Math.floor(at / cols), at % cols];
      const cuts = [
        row === 0 && top > 0,
        col === 0 && left > 0,
        row === rows - 1 && top + rows < replay.rows,
        col === cols - 1 && left + cols < replay.cols,
      ];
      cell.classList.toggle("cut", cuts.includes(true));
    });
    pick(".path", this.root).setAttribute("viewBox", `${left - 0.5} ${top - 0.5} ${cols} ${rows}`);
  }

  draw(wantedTop?: number, wantedLeft?: number) {
    const { step, board, replay } = this.track;
    // A die far off the board is shown just outside it.
    const row = Math.max(-1, Math.min(replay.rows, step.row - replay.origin));
    const col = Math.max(-1, Math.min(replay.cols, step.col - replay.origin));
    const top = wantedTop ?? follow(this.view.top, this.view.rows, replay.rows, row);
    const left = wantedLeft ?? follow(this.view.left, this.view.cols, replay.cols, col);
    if (top !== this.view.top || left !== this.view.left || this.cells.length === 0) {
      Object.assign(this.view, { top, left });
      this.buildCells();
    }
    this.drawNumbers(board, step.die, true);
    this.die.hidden =
      Math.abs(2 * (row - top) + 1 - this.view.rows) > this.view.rows + 1 ||
      Math.abs(2 * (col - left) + 1 - this.view.cols) > this.view.cols + 1;
    this.die.style.top = `${(row - top) * this.size}px`;
    this.die.style.left = `${(col - left) * this.size}px`;
    const isAstray =
      this.right &&
      !this.track.ended &&
      (step.row !== this.right.step.row || step.col !== this.right.step.col);
    this.root.classList.toggle("differs", Boolean(isAstray));
    for (const animation of this.cube.getAnimations()) animation.cancel();
    this.drawPath();
  }

  drawNumbers(board: number[], die: number[], hasLanded: boolean) {
    const { track, right } = this;
    const { regions } = track.replay;
    // A program's search may count other cells than the region's, so only the right one is lit.
    const region =
      hasLanded && track.step.move && !right
        ? regions?.[track.cellOf(track.step) ?? -1]
        : undefined;
    const isCompared = hasLanded && right !== undefined && !track.ended;
    for (const cell of this.cells) {
      const index = Number(cell.dataset.index);
      const text = track.shown(board[index]);
      if (cell.textContent !== text) cell.textContent = text;
      cell.classList.toggle("empty", board[index] === 0);
      cell.classList.toggle("lit", region !== undefined && regions?.[index] === region);
      cell.classList.toggle(
        "differs",
        isCompared && track.differs(board[index], right.board[index]),
      );
    }
    this.faces.forEach((face, at) => (face.textContent = track.shown(die[at])));
  }

  drawPath() {
    const { steps, index } = this.track;
    const whole = [...this.crossings.values()].filter((each) => each.index <= index);
    const recent = steps.slice(Math.max(0, index - RECENT_STEPS), index + 1);
    const latest = recent
      .slice(1)
      .map((step, at) => crossing(recent[at], step, this.track.replay.origin));
    pick(".path .whole", this.root).setAttribute("d", whole.map((each) => each.mark).join(""));
    pick(".path .recent", this.root).setAttribute("d", latest.join(""));
  }

  /** Tips the die into the cell where it has just been drawn. */
  roll(from: Step, duration: number): Animation | undefined {
    const rows = this.track.step.row - from.row;
    const cols = this.track.step.col - from.col;
    const tip = TIPS[`${rows},${cols}`];
    if (!tip) return undefined;
    // The die is smaller than a cell, so it slides the difference while it tips.
    const gap = this.size - this.die.offsetWidth;
    return this.cube.animate(
      {
        transformOrigin: [tip.origin, tip.origin],
        transform: [
          `translate(${-cols * gap}px, ${-rows * gap}px) ${tip.from}`,
          `translate(0, 0) ${tip.from.replace(/-?90/, "0")}`,
        ],
      },
      { duration, easing: "cubic-bezier(0.5, 0, 0.7, 0.6)" },
    );
  }
}
