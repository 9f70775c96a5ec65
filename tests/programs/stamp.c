#include <stdio.h>

int map[21][21];
int dice[7]; /* 1 top, 2 north, 3 east, 4 west, 5 south, 6 bottom */
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};
int order[1005];

void roll(int d) {
    int t = dice[1];
    switch (d) {
    case 1: dice[1] = dice[4]; dice[4] = dice[6]; dice[6] = dice[3]; dice[3] = t; break;
    case 2: dice[1] = dice[3]; dice[3] = dice[6]; dice[6] = dice[4]; dice[4] = t; break;
    case 3: dice[1] = dice[5]; dice[5] = dice[6]; dice[6] = dice[2]; dice[2] = t; break;
    case 4: dice[1] = dice[2]; dice[2] = dice[6]; dice[6] = dice[5]; dice[5] = t; break;
    }
}

int main(void) {
    int n, m, x, y, k;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    for (int i = 0; i < k; i++) scanf("%d", &order[i]);
    for (int t = 0; t < k; t++) {
        int d = order[t];
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
        x = nx; y = ny;
        roll(d);
        if (map[x][y] == 0) map[x][y] = dice[6];
        else { dice[6] = map[x][y]; map[x][y] = 0; }
        printf("%d\n", dice[1]);
    }
    return 0;
}
