// The steps that dicegrid worked out. The page only draws them: it holds no rules.
/* exported replay, Track, FACES, pick, element */
"use strict";

/**
 * @typedef {"E" | "W" | "N" | "S"} Way
 * @typedef {"en" | "ko"} Language
 *
 * @typedef {object} Step As in `trace --format jsonl`, with what the drawing needs besides.
 * @property {number | string} step
 * @property {number} row
 * @property {number} col
 * @property {Way | null} move
 * @property {number[]} die In the order of FACES.
 * @property {number} cell
 * @property {boolean} [ignored]
 * @property {number | null} [output]
 * @property {"none" | "stamped" | "taken"} [transfer]
 * @property {number} [passed] The number that passed between cell and face.
 * @property {[number, number][]} [changes] Cells by index, with their new numbers.
 * @property {boolean} [bounced]
 * @property {number} [region]
 * @property {number} [points]
 * @property {number | string} [score]
 * @property {Way} [heading]
 * @property {"none" | "clockwise" | "counterClockwise"} [turn]
 *
 * @typedef {{ board: number[], keys: string[], steps: unknown[][] }} PackedTrack
 *
 * @typedef {object} Replay
 * @property {string} title
 * @property {string} problem
 * @property {Language} language
 * @property {number} origin The number of the first row and column.
 * @property {number} rows
 * @property {number} cols
 * @property {number | string} moves
 * @property {number} unknown Stands for a number that a model cannot know.
 * @property {number[] | null} regions For each cell, an id that its region shares.
 * @property {number} openAt
 * @property {Record<Language, string>[]} summary
 * @property {PackedTrack[]} tracks The right die, and perhaps a wrong program's.
 */

/** @typedef {"top" | "bottom" | "north" | "south" | "east" | "west"} Face */
/** @type {Face[]} */
const FACES = ["top", "bottom", "north", "south", "east", "west"];

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
function pick(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {string | number} text
 * @returns {HTMLElement}
 */
function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: String(text), className });
}

/** @type {Replay} */
const replay = JSON.parse(pick("#replay").textContent ?? "");

/** One die's steps, and the board and output as they stand at one of them. */
class Track {
  /** @param {PackedTrack} packed */
  constructor(packed) {
    this.firstBoard = packed.board;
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

  /** @param {number} wanted */
  seek(wanted) {
    const index = Math.min(wanted, this.steps.length - 1);
    this.ended = index < wanted;
    if (index < this.index) {
      this.index = -1;
      this.board = [...this.firstBoard];
      this.outputs = [];
    }
    while (this.index < index) {
      const step = this.steps[++this.index];
      for (const [cell, number] of step.changes ?? []) this.board[cell] = number;
      if (typeof step.output === "number") this.outputs.push(step.output);
    }
  }
}
