// For a right program in each language, one fault in each of several steps.

// prettier-ignore
export const FAULTS = {
  "score.c": {
    edge: ["d = (d + 2) % 4;", "d = (d + 1) % 4;"],
    roll: ["up = front; front = 7 - t;", "up = front; front = t;"],
    search: [" seen[sx][sy] = 1;", ""],
    turn: ["else if (7 - up < a[x][y])", "else if (7 - up <= a[x][y])"],
    output: ["        t = up;\n", '        t = up;\n        printf("at %d %d\\n", x, y);\n'],
  },
  "score.cpp": {
    edge: ["nx >= M)", "nx >= M - 1)"],
    roll: ["dice[4] = o[0]", "dice[4] = o[1]"],
    search: ["        memset(vis, 0, sizeof vis);\n", ""],
    turn: ["dice[5] > board", "dice[5] >= board"],
    output: ["        roll(dir);\n", '        roll(dir);\n        cout << "dir " << dir << endl;\n'],
  },
  "score.java": {
    roll: ["bottom = north; north = t;", "bottom = north; north = top;"],
    search: ["int count = 1;", "int count = 0;"],
    turn: ["dice.bottom > map", "dice.bottom >= map"],
    output: ["            dice.roll(d);\n", '            dice.roll(d);\n            System.out.println("d " + d);\n'],
  },
  "stamp.py": {
    edge: ["0 <= ny < m", "0 < ny < m"],
    roll: ["= south, top, north, bottom", "= south, top, bottom, north"],
    exchange: ["        board[x][y] = 0\n", ""],
    output: ["    roll(d)\n", '    roll(d)\n    print("at", x, y)\n'],
  },
  "codetree.js": {
    roll: ["[f, 7 - u, r]]", "[f, u, r]]"],
    search: ["  visited[x][y] = true;\n", ""],
    turn: ["7 - u > grid", "7 - u >= grid"],
    output: ["  answer +=", '  console.log("dir", dir);\n  answer +='],
  },
};

/** Two or three of a program's steps, as the seed chooses. */
export function stepsFor(name, seed) {
  const rank = (at) => Math.imul(seed * 31 + name.length + at * at + 1, 2654435761) >>> 8;
  return Object.keys(FAULTS[name])
    .map((step, at) => [rank(at), step])
    .sort(([a], [b]) => a - b)
    .slice(0, 2 + ((seed + 1) % 2))
    .map(([, step]) => step);
}
