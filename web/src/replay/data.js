// What dicegrid worked out. The page only draws it: it holds no rules.

/**
 * @typedef {"E" | "W" | "N" | "S"} Way
 * @typedef {"en" | "ko"} Language
 * @typedef {Record<Language, string>} Text
 * @typedef {"top" | "bottom" | "north" | "south" | "east" | "west"} Face
 *
 * @typedef {object} Step As in `trace --format jsonl`, with what the drawing needs besides.
 * @property {number | string} step
 * @property {number} row
 * @property {number} col
 * @property {Way | null} move
 * @property {number[]} die In the order of FACES.
 * @property {[number, number][]} changes Cells by index, with their new numbers.
 * @property {number[]} story Indices into the replay's sentences.
 * @property {boolean} [ignored]
 * @property {number | null} [output]
 * @property {"none" | "stamped" | "taken"} [transfer]
 * @property {number} [landed] The bottom face after the roll, and before the exchange.
 * @property {number | string} [score]
 * @property {Way} [heading]
 *
 * @typedef {object} PackedTrack
 * @property {Text} title
 * @property {Text} ending Said once its steps have run out.
 * @property {number[]} board
 * @property {string[]} keys
 * @property {unknown[][]} steps
 *
 * @typedef {object} Replay
 * @property {string} problem
 * @property {number} origin The number of the first row and column.
 * @property {number} rows
 * @property {number} cols
 * @property {number | string} moves
 * @property {number} unknown Stands for a number that was not seen, or cannot be known.
 * @property {number[] | null} regions For each cell, an id that its region shares.
 * @property {number} openAt
 * @property {[string, string][]} sentences In English and Korean.
 * @property {PackedTrack[]} tracks The right die, and perhaps a wrong program's.
 *
 * @typedef {{ label: Text, text: Text }} Paragraph
 * @typedef {{ name: string, value: string, shouldBe: Text | null }} Variable
 *
 * @typedef {object} Report
 * @property {string} verdict
 * @property {Text} headline
 * @property {Paragraph[]} opening
 * @property {Text | null} ending
 * @property {Text | null} turningPoint
 * @property {Text | null} aboutLines
 * @property {Paragraph[]} closing
 * @property {string} source
 * @property {{ line: number, text: Text }[]} lines
 * @property {{ lines: number[], variables: Variable[] }[]} observed By step.
 * @property {{ input: string, expected: string, actual: string } | null} run
 * @property {string} errors From the program, or from its compiler.
 *
 * @typedef {{ title: string, language: Language, replay: Replay | null, report: Report | null }} PageData
 */

/** @type {Face[]} */
export const FACES = ["top", "bottom", "north", "south", "east", "west"];

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
export function pick(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @returns {HTMLInputElement}
 */
export function input(selector) {
  return /** @type {HTMLInputElement} */ (pick(selector));
}

/**
 * @param {string} tag
 * @param {string | number} text
 * @returns {HTMLElement}
 */
export function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: String(text), className });
}

/**
 * @param {string} name One of templates.html.
 * @returns {HTMLElement}
 */
export function fromTemplate(name) {
  const template = /** @type {HTMLTemplateElement} */ (pick(`#${name}-template`));
  return pick("*", document.importNode(template.content, true));
}

/** One die's steps, and the board and output as they stand at one of them. */
export class Track {
  /**
   * @param {Replay} replay
   * @param {PackedTrack} packed
   */
  constructor(replay, packed) {
    this.replay = replay;
    this.packed = packed;
    this.steps = packed.steps.map(
      (row) =>
        /** @type {Step} */ (Object.fromEntries(packed.keys.map((key, at) => [key, row[at]]))),
    );
    this.index = -1;
    this.board = [...packed.board];
    /** @type {number[]} */
    this.outputs = [];
    /** Whether the step asked for lies past this die's last. */
    this.ended = false;
  }

  /** @returns {Step} */
  get step() {
    return this.steps[this.index];
  }

  /**
   * @param {Step} step
   * @returns {number | undefined} The index of the die's cell, if it is on the board.
   */
  cellOf({ row, col }) {
    const { origin, rows, cols } = this.replay;
    const isInside = row >= origin && row < rows + origin && col >= origin && col < cols + origin;
    return isInside ? (row - origin) * cols + col - origin : undefined;
  }

  /**
   * @param {number | undefined} number A face or a cell.
   * @returns {string}
   */
  shown(number) {
    return number === this.replay.unknown || number === undefined ? "?" : String(number);
  }

  /**
   * What was not seen differs from nothing.
   * @param {unknown} ours
   * @param {unknown} theirs
   * @returns {boolean}
   */
  differs(ours, theirs) {
    return ours !== theirs && ours !== undefined && ours !== this.replay.unknown;
  }

  /** @param {number} wanted */
  seek(wanted) {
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
