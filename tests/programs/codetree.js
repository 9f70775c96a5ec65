const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [n, m] = data;
const grid = Array.from({ length: n }, (_, i) => data.slice(2 + i * n, 2 + (i + 1) * n));
const dx = [0, 1, 0, -1], dy = [1, 0, -1, 0];
const inRange = (x, y) => 0 <= x && x < n && 0 <= y && y < n;

function count(x, y) {
  const visited = grid.map((row) => row.map(() => false));
  const queue = [[x, y]];
  visited[x][y] = true;
  for (const [a, b] of queue) {
    for (let i = 0; i < 4; i++) {
      const p = a + dx[i], q = b + dy[i];
      if (inRange(p, q) && !visited[p][q] && grid[p][q] === grid[x][y]) {
        visited[p][q] = true;
        queue.push([p, q]);
      }
    }
  }
  return queue.length;
}

let [u, f, r] = [1, 2, 3];
let x = 0, y = 0, dir = 0, answer = 0;
for (let t = 0; t < m; t++) {
  if (!inRange(x + dx[dir], y + dy[dir])) dir = (dir + 2) % 4;
  x += dx[dir]; y += dy[dir];
  [u, f, r] = [[7 - r, f, u], [7 - f, u, r], [r, f, 7 - u], [f, 7 - u, r]][dir];
  answer += grid[x][y] * count(x, y);
  if (7 - u > grid[x][y]) dir = (dir + 1) % 4;
  else if (7 - u < grid[x][y]) dir = (dir + 3) % 4;
}
console.log(answer);
