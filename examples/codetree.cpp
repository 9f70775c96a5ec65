// codetree: as 23288, on a square board and with the mirror image of its die.
#include <iostream>

const int most = 20;
int n;
int board[most][most];
int seen_on_move[most][most];

// East, south, west, north: clockwise.
const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};

bool on_board(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

// Depth-first search. Marking with the move's number saves clearing the marks each time.
int count_region(int r, int c, int number, int move) {
  if (!on_board(r, c) || board[r][c] != number || seen_on_move[r][c] == move) return 0;
  seen_on_move[r][c] = move;
  int count = 1;
  for (int d = 0; d < 4; ++d) count += count_region(r + dr[d], c + dc[d], number, move);
  return count;
}

int main() {
  int m = 0;
  std::cin >> n >> m;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) std::cin >> board[r][c];
  }

  int top = 1, bottom = 6;
  int side[] = {3, 2, 4, 5};  // The face that looks each way. South is 2 here, and north 5.
  int r = 0, c = 0, d = 0, total = 0;
  for (int move = 1; move <= m; ++move) {
    if (!on_board(r + dr[d], c + dc[d])) d = (d + 2) % 4;
    r += dr[d];
    c += dc[d];

    // Top to front to bottom to back to top.
    const int back = (d + 2) % 4;
    const int old_top = top;
    top = side[back];
    side[back] = bottom;
    bottom = side[d];
    side[d] = old_top;

    total += board[r][c] * count_region(r, c, board[r][c], move);
    if (bottom > board[r][c]) d = (d + 1) % 4;
    if (bottom < board[r][c]) d = (d + 3) % 4;
  }
  std::cout << total << '\n';
}
