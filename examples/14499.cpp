// 14499: the die trades numbers with the board.
#include <iostream>
#include <vector>

struct Die {
  int top = 0, bottom = 0, north = 0, south = 0, east = 0, west = 0;
};

// A roll moves four faces in a ring. Reading from a copy means that none is lost.
Die roll(const Die& old, int command) {
  Die die = old;
  if (command == 1) {  // east
    die.east = old.top;
    die.bottom = old.east;
    die.west = old.bottom;
    die.top = old.west;
  } else if (command == 2) {  // west
    die.west = old.top;
    die.bottom = old.west;
    die.east = old.bottom;
    die.top = old.east;
  } else if (command == 3) {  // north
    die.north = old.top;
    die.bottom = old.north;
    die.south = old.bottom;
    die.top = old.south;
  } else {  // south
    die.south = old.top;
    die.bottom = old.south;
    die.north = old.bottom;
    die.top = old.north;
  }
  return die;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);

  int rows = 0, cols = 0, row = 0, col = 0, commands = 0;
  std::cin >> rows >> cols >> row >> col >> commands;  // x is the row, and y the column
  std::vector<std::vector<int>> board(rows, std::vector<int>(cols));
  for (auto& line : board) {
    for (int& cell : line) std::cin >> cell;
  }

  // By command: 1 east, 2 west, 3 north, 4 south.
  const int row_step[] = {0, 0, 0, -1, 1};
  const int col_step[] = {0, 1, -1, 0, 0};
  Die die;
  for (int done = 0; done < commands; ++done) {
    int command = 0;
    std::cin >> command;
    const int next_row = row + row_step[command];
    const int next_col = col + col_step[command];
    if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;

    row = next_row;
    col = next_col;
    die = roll(die, command);
    int& cell = board[row][col];
    if (cell == 0) {
      cell = die.bottom;
    } else {
      die.bottom = cell;
      cell = 0;
    }
    std::cout << die.top << '\n';
  }
}
