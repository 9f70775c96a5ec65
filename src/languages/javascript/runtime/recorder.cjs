// Logs a traced JavaScript program to standard error.
"use strict";

// dicegrid fills these two in.
const MOST_EVENTS = 0;
const FIRST_TURNS = 0;
/** @type {string[]} */
const log = [];
/** @type {string[]} */
const last = [];
/** @type {number[]} */
const turns = [];

/** @type {(value: unknown, depth: number) => unknown} */
function plain(value, depth) {
  if (typeof value === "boolean") return value;
  if (["number", "bigint"].includes(typeof value)) return Number(value);
  if (typeof value === "string") return /^[\p{L}\d]{1,8}$/u.test(value) ? value : null;
  if (typeof value !== "object" || value === null || depth === 3) return null;
  if (Array.isArray(value) || value instanceof Int32Array || value instanceof Uint8Array) {
    return Array.from(value.slice(0, 7), (item) => plain(item, depth + 1));
  }
  const fields = Object.entries(value);
  // A larger object is a module or a stream.
  if (fields.length > 16) return null;
  const written = (/** @type {string} */ name) => (/^\d/.test(name) ? `[${name}]` : name);
  return Object.fromEntries(
    fields.map(([name, field]) => [written(name), plain(field, depth + 1)]),
  );
}

/** @type {(kind: string, statement: number) => number} */
function event(kind, statement) {
  log.push(`\x01${log.length > MOST_EVENTS ? "X" : kind}${statement}\n`);
  if (log.length > MOST_EVENTS + 1) process.exit(1);
  return statement;
}

process.on("exit", () => require("fs").writeSync(2, log.join("")));

Object.assign(globalThis, {
  DICEGRID: {
    start: (/** @type {number} */ statement) => event("S", statement),
    end: (/** @type {number} */ statement) => event("E", statement),

    /** @type {(statement: number, outcome: unknown) => unknown} */
    test(statement, outcome) {
      event(outcome ? "T" : "F", statement);
      return outcome;
    },

    /** @type {(statement: number) => boolean} */
    head(statement) {
      turns[statement] = (turns[event("H", statement)] || 0) + 1;
      return turns[statement] <= FIRST_TURNS;
    },

    /** @type {(statement: number) => boolean} */
    leave(statement) {
      const isEarly = (turns[event("L", statement)] || 0) < FIRST_TURNS;
      turns[statement] = FIRST_TURNS;
      return isEarly;
    },

    /** @type {(node: number, value: unknown) => unknown} */
    operand(node, value) {
      if (["number", "string"].includes(typeof value) && Number.isInteger(Number(value))) {
        log.push(`\x01O${node} ${Number(value)}\n`);
      }
      return value;
    },

    mark: (/** @type {number} */ statement) => process.stdout.write(`\x01${statement}\x02`),

    /** @type {(number: number, read: () => unknown) => void} */
    watch(number, read) {
      try {
        const text = JSON.stringify(plain(read(), 0));
        if (last[number] !== text) log.push(`\x01V${number} ${text}\n`);
        last[number] = text;
      } catch {
        // The variable has not been declared yet.
      }
    },
  },
});
