// 23288: the die steers itself and scores.
#include <iostream>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;

// Headings in clockwise order, so that adding 1 turns clockwise and adding 2 reverses.
enum { east, south, west, north };
const int row_step[] = {0, 1, 0, -1};
const int col_step[] = {1, 0, -1, 0};

// Opposite faces add up to 7, so three faces are enough.
struct Die {
  int top, to_north, to_east;
};

Die roll(const Die& die, int heading) {
  if (heading == east) return {7 - die.to_east, die.to_north, die.top};
  if (heading == west) return {die.to_east, die.to_north, 7 - die.top};
  if (heading == north) return {7 - die.to_north, die.top, die.to_east};
  return {die.to_north, 7 - die.top, die.to_east};
}

int rows, cols;

bool inside(int row, int col) { return row >= 0 && row < rows && col >= 0 && col < cols; }

// The board never changes, so each region is measured once, by breadth-first search.
Grid region_sizes(const Grid& board) {
  Grid sizes(rows, std::vector<int>(cols));
  std::vector<std::pair<int, int>> queue;
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      if (sizes[row][col] != 0) continue;
      queue.assign(1, {row, col});
      sizes[row][col] = 1;  // A cell is marked as it enters the queue.
      for (std::size_t head = 0; head < queue.size(); ++head) {
        for (int way = 0; way < 4; ++way) {
          const int r = queue[head].first + row_step[way];
          const int c = queue[head].second + col_step[way];
          if (!inside(r, c) || sizes[r][c] != 0 || board[r][c] != board[row][col]) continue;
          sizes[r][c] = 1;
          queue.emplace_back(r, c);
        }
      }
      for (const auto& [r, c] : queue) sizes[r][c] = static_cast<int>(queue.size());
    }
  }
  return sizes;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);

  int moves = 0;
  std::cin >> rows >> cols >> moves;
  Grid board(rows, std::vector<int>(cols));
  for (auto& line : board) {
    for (int& cell : line) std::cin >> cell;
  }
  const Grid sizes = region_sizes(board);

  Die die{1, 2, 3};
  int row = 0, col = 0, heading = east;
  long long total = 0;
  for (int done = 0; done < moves; ++done) {
    if (!inside(row + row_step[heading], col + col_step[heading])) heading = (heading + 2) % 4;
    row += row_step[heading];
    col += col_step[heading];
    die = roll(die, heading);

    const int cell = board[row][col];
    total += 1LL * cell * sizes[row][col];
    const int bottom = 7 - die.top;
    if (bottom > cell) heading = (heading + 1) % 4;
    if (bottom < cell) heading = (heading + 3) % 4;  // Not - 1, which could give -1.
  }
  std::cout << total << '\n';
}
