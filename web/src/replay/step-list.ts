// The list of steps: one stop for the keyboard. Only the rows in sight exist, of perhaps 100,000.
import { element, pick } from "./dom.js";
import type { Track } from "./track.js";
import { type Words, fill } from "./words.js";

const ROW_HEIGHT = 30;
const SPARE_ROWS = 20;

export class StepList {
  private readonly scroller = pick("#step-scroller");
  private readonly list = pick("#step-list");
  private current = 0;
  private rows = new Map<number, HTMLElement>();

  constructor(
    private readonly right: Track,
    private readonly program: Track | undefined,
    private readonly choose: (index: number) => void,
    private words: Words,
  ) {
    this.list.style.height = `${right.steps.length * ROW_HEIGHT}px`;
    this.scroller.addEventListener("scroll", () => this.fill());
  }

  show(index: number, words: Words) {
    if (words !== this.words) this.rows.clear();
    this.words = words;
    this.current = Math.min(index, this.right.steps.length - 1);
    const { scrollTop, clientHeight } = this.scroller;
    const top = this.current * ROW_HEIGHT;
    if (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight) {
      this.scroller.scrollTop = top - clientHeight / 2;
    }
    this.fill();
    this.scroller.setAttribute("aria-activedescendant", `step-${this.current}`);
  }

  fill() {
    const { scrollTop, clientHeight } = this.scroller;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(
      this.right.steps.length,
      Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS,
    );
    const indices = new Set(Array.from({ length: end - first }, (_, at) => first + at)).add(
      this.current,
    );
    this.rows = new Map(
      [...indices].map((index) => [index, this.rows.get(index) ?? this.makeRow(index)]),
    );
    for (const [index, row] of this.rows) row.ariaSelected = String(index === this.current);
    this.list.replaceChildren(...this.rows.values());
  }

  /** @returns The first thing in the program's step that is not right, if any. */
  differenceAt(index: number): string {
    const { program, words } = this;
    const ours = this.right.steps[index];
    const theirs = program?.steps[index];
    if (!program || !theirs) return "";
    if (theirs.row !== ours.row || theirs.col !== ours.col) return `(${theirs.row}, ${theirs.col})`;
    if (theirs.die.some((face, at) => program.differs(face, ours.die[at]))) return `${words.die} ≠`;
    if (program.differs(theirs.score, ours.score)) return String(theirs.score);
    if (program.differs(theirs.output, ours.output)) return String(theirs.output ?? words.nothing);
    return program.differs(theirs.heading, ours.heading) && theirs.heading
      ? words[theirs.heading]
      : "";
  }

  makeRow(index: number): HTMLElement {
    const { step, move, row, col, ignored, output, score } = this.right.steps[index];
    const { words } = this;
    const difference = this.differenceAt(index);
    const option = Object.assign(element("div"), { id: `step-${index}`, role: "option" });
    option.append(
      element("b", step),
      element("span", `${move ? words[move] : words.start} (${row}, ${col})`),
      element("span", ignored ? words.ignored : (score ?? output ?? ""), "value"),
    );
    if (difference) option.append(element("span", fill(words.yours, difference), "differs"));
    option.style.top = `${index * ROW_HEIGHT}px`;
    option.addEventListener("click", () => this.choose(index));
    return option;
  }
}
