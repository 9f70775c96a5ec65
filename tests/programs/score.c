#include <stdio.h>
#include <string.h>

int n, m, k, a[22][22], seen[22][22];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int qx[1000000], qy[1000000];

int in(int x, int y) { return x >= 1 && x <= n && y >= 1 && y <= m; }

int bfs(int sx, int sy) {
    int head = 0, tail = 1, count = 0;
    memset(seen, 0, sizeof seen);
    qx[0] = sx; qy[0] = sy; seen[sx][sy] = 1;
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        count++;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (!in(nx, ny) || seen[nx][ny] || a[nx][ny] != a[sx][sy]) continue;
            seen[nx][ny] = 1; qx[tail] = nx; qy[tail++] = ny;
        }
    }
    return count;
}

int main(void) {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    int up = 1, front = 5, right = 3, x = 1, y = 1, d = 0, t;
    int sum = 0;
    for (int move = 0; move < k; move++) {
        if (!in(x + dx[d], y + dy[d])) d = (d + 2) % 4;
        x += dx[d]; y += dy[d];
        t = up;
        if (d == 0) { up = 7 - right; right = t; }
        if (d == 1) { up = 7 - front; front = t; }
        if (d == 2) { up = right; right = 7 - t; }
        if (d == 3) { up = front; front = 7 - t; }
        sum += a[x][y] * bfs(x, y);
        if (7 - up > a[x][y]) d = (d + 1) % 4;
        else if (7 - up < a[x][y]) d = (d + 3) % 4;
    }
    printf("%d\n", sum);
    return 0;
}
