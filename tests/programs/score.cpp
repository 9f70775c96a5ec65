#include <cstring>
#include <iostream>
using namespace std;

int N, M, K, board[20][20];
bool vis[20][20];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};  // north, east, south, west
int dice[6] = {1, 2, 3, 4, 5, 6};

int dfs(int y, int x, int v) {
    if (y < 0 || x < 0 || y >= N || x >= M || vis[y][x] || board[y][x] != v) return 0;
    vis[y][x] = true;
    int cnt = 1;
    for (int i = 0; i < 4; i++) cnt += dfs(y + dy[i], x + dx[i], v);
    return cnt;
}

void roll(int d) {
    int o[6];
    memcpy(o, dice, sizeof o);
    if (d == 0) dice[0] = o[4], dice[1] = o[0], dice[5] = o[1], dice[4] = o[5];
    if (d == 1) dice[0] = o[3], dice[2] = o[0], dice[5] = o[2], dice[3] = o[5];
    if (d == 2) dice[0] = o[1], dice[4] = o[0], dice[5] = o[4], dice[1] = o[5];
    if (d == 3) dice[0] = o[2], dice[3] = o[0], dice[5] = o[3], dice[2] = o[5];
}

int main() {
    cin >> N >> M >> K;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> board[i][j];
    int y = 0, x = 0, dir = 1;
    long long ans = 0;
    while (K--) {
        int ny = y + dy[dir], nx = x + dx[dir];
        if (ny < 0 || nx < 0 || ny >= N || nx >= M) dir = (dir + 2) % 4;
        y += dy[dir], x += dx[dir];
        roll(dir);
        memset(vis, 0, sizeof vis);
        ans += board[y][x] * dfs(y, x, board[y][x]);
        if (dice[5] > board[y][x]) dir = (dir + 1) % 4;
        else if (dice[5] < board[y][x]) dir = (dir + 3) % 4;
    }
    cout << ans;
}
