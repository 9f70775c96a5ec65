// Large inputs, each in the clean format unless its line end says otherwise.
import fs from "node:fs";

/** Xorshift, so that every run has the same inputs. */
function randomBelow() {
  let state = 14499;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

function line(count, digitAt, end) {
  const bytes = Buffer.alloc(2 * count - 1 + end.length, " ");
  for (let at = 0; at < count; at++) bytes[2 * at] = 48 + digitAt(at);
  bytes.write(end, 2 * count - 1);
  return bytes;
}

export const commands =
  (count, end = "\n") =>
  (file) => {
    const random = randomBelow();
    fs.writeFileSync(file, `20 20 7 11 ${count}${end}`);
    for (let row = 0; row < 20; row++) {
      const cell = (col) => (row === 7 && col === 11 ? 0 : random(10));
      fs.appendFileSync(file, line(20, cell, end));
    }
    const command = () => 1 + random(4);
    fs.appendFileSync(file, line(count, command, end));
  };

export const board =
  (pattern, side, end = "\n") =>
  (file) => {
    const random = randomBelow();
    fs.writeFileSync(file, `${side} ${side} 100000${end}`);
    for (let row = 0; row < side; row++) {
      const cell = (col) => pattern({ row, col, side, random });
      fs.appendFileSync(file, line(side, cell, end));
    }
  };

// Rolling east from the start, the die has these faces down, so on them it never turns.
const STRAIGHT_ON = [6, 3, 1, 4];

export const patterns = {
  random: ({ random }) => 1 + random(9),
  "one number": () => 5,
  porous: ({ row, random }) => (row < 2 || random(100) < 65 ? 1 : 2),
  snake: ({ row, col, side }) => (col % 2 === 0 || row === (col % 4 === 1 ? side - 1 : 0) ? 1 : 2),
  // Each column is a region, and the die crosses them all.
  stripes: ({ col }) => STRAIGHT_ON[col % 4],
};
