#include <iostream>
#include <vector>
using namespace std;

int up, down, front, back, lft, rgt;

void turn(int &a, int &b, int &c, int &d) { int t = d; d = c; c = b; b = a; a = t; }

int main() {
    int N, M, r, c, K;
    cin >> N >> M >> r >> c >> K;
    vector<vector<int>> g(N, vector<int>(M));
    for (auto &row : g) for (auto &v : row) cin >> v;
    int cmd;
    while (K--) {
        cin >> cmd;
        if (cmd == 1) { if (c + 1 >= M) continue; c++; turn(up, rgt, down, lft); }
        if (cmd == 2) { if (c - 1 < 0) continue; c--; turn(up, lft, down, rgt); }
        if (cmd == 3) { if (r - 1 < 0) continue; r--; turn(up, back, down, front); }
        if (cmd == 4) { if (r + 1 >= N) continue; r++; turn(up, front, down, back); }
        if (g[r][c]) { down = g[r][c]; g[r][c] = 0; }
        else g[r][c] = down;
        cout << up << "\n";
    }
}
