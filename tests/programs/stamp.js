const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
let [N, M, x, y, K] = lines[0].split(' ').map(Number);
const grid = lines.slice(1, N + 1).map((line) => line.split(' ').map(Number));
const orders = lines[N + 1].split(' ').map(Number);
// Two rings that share the top (0) and the bottom (2).
const across = [0, 0, 0, 0];
const along = [0, 0, 0, 0];
const moves = [null, [0, 1], [0, -1], [-1, 0], [1, 0]];
const out = [];
for (const o of orders) {
  const nx = x + moves[o][0], ny = y + moves[o][1];
  if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
  x = nx; y = ny;
  const ring = o <= 2 ? across : along;
  if (o % 2 === 1) ring.unshift(ring.pop()); else ring.push(ring.shift());
  if (grid[x][y] === 0) grid[x][y] = ring[2];
  else { ring[2] = grid[x][y]; grid[x][y] = 0; }
  across[0] = along[0] = ring[0];
  across[2] = along[2] = ring[2];
  out.push(ring[0]);
}
console.log(out.join('\n'));
