// A wrong solution of 14499 that passes easy tests. Ask dicegrid why:
//   dicegrid check examples/wrong_14499.cpp
#include <iostream>

int board[20][20];
int side[5];  // By command: the east, west, north and south faces.
const int back_of[] = {0, 2, 1, 4, 3};
const int dx[] = {0, 0, 0, -1, 1};
const int dy[] = {0, 1, -1, 0, 0};

int main() {
  int n = 0, m = 0, x = 0, y = 0, k = 0, top = 0, bottom = 0;
  std::cin >> n >> m >> x >> y >> k;
  for (int i = 0; i < n * m; ++i) std::cin >> board[i / m][i % m];

  for (int d = 0; k > 0 && std::cin >> d; --k) {
    const bool can_move = x + dx[d] >= 0 && x + dx[d] < n && y + dy[d] >= 0 && y + dy[d] < m;
    if (can_move) {
      x += dx[d];
      y += dy[d];
      const int was_top = top;
      top = side[back_of[d]];
      side[back_of[d]] = bottom;
      bottom = side[d];
      side[d] = was_top;
    }
    if (board[x][y] == 0) {
      board[x][y] = bottom;
    } else {
      bottom = board[x][y];
      board[x][y] = 0;
    }
    if (can_move) std::cout << top << '\n';
  }
}
