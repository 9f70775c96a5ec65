// The list of steps to click. Only the rows in sight exist, since there may be 100,000.
/* global pick, element, shown */
/* exported StepList */
"use strict";

const ROW_HEIGHT = 30;
const SPARE_ROWS = 20;

class StepList {
  /**
   * @param {Step[]} steps
   * @param {(index: number) => boolean} differs Whether a program's die has gone astray by then.
   * @param {(index: number) => void} choose
   * @param {Words} words
   */
  constructor(steps, differs, choose, words) {
    this.steps = steps;
    this.differs = differs;
    this.choose = choose;
    this.words = words;
    this.current = 0;
    /** @type {Map<number, HTMLElement>} */
    this.rows = new Map();
    this.scroller = pick("#step-scroller");
    this.list = pick("#step-list");
    this.list.style.height = `${steps.length * ROW_HEIGHT}px`;
    this.scroller.addEventListener("scroll", () => this.fill());
  }

  /**
   * @param {number} index
   * @param {Words} words
   */
  show(index, words) {
    if (words !== this.words) this.rows.clear();
    this.words = words;
    this.current = index;
    const { scrollTop, clientHeight } = this.scroller;
    const top = index * ROW_HEIGHT;
    if (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight) {
      this.scroller.scrollTop = top - clientHeight / 2;
    }
    this.fill();
  }

  fill() {
    const { scrollTop, clientHeight } = this.scroller;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(
      this.steps.length,
      Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS,
    );
    const kept = new Map();
    for (let index = first; index < end; index++) {
      const row = this.rows.get(index) ?? this.makeRow(index);
      row.ariaCurrent = index === this.current ? "step" : null;
      kept.set(index, row);
    }
    // Rows that stay are not moved, which would take the keyboard's focus from them.
    const rows = [...kept.values()];
    for (const old of [...this.list.children]) if (!rows.includes(old)) old.remove();
    rows.forEach((row, at) => {
      if (!row.isConnected) this.list.insertBefore(row, this.list.children[at] ?? null);
    });
    this.rows = kept;
  }

  /**
   * @param {number} index
   * @returns {HTMLElement}
   */
  makeRow(index) {
    const { step, move, row, col, ignored, output, score } = this.steps[index];
    const { labels, ways } = this.words;
    const printed = typeof output === "number" ? shown(output) : "";
    const button = element("button", "", this.differs(index) ? "differs" : "");
    button.append(
      element("b", step),
      element("span", `${move ? ways[move] : labels.start} (${row}, ${col})`),
      element("span", ignored ? labels.ignored : (score ?? printed)),
    );
    button.style.top = `${index * ROW_HEIGHT}px`;
    button.addEventListener("click", () => this.choose(index));
    return button;
  }
}
