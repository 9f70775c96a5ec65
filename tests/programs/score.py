from collections import deque

N, M, K = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
D = [(0, 1), (1, 0), (0, -1), (-1, 0)]
size = [[0] * M for _ in range(N)]
seen = [[False] * M for _ in range(N)]
for i in range(N):
    for j in range(M):
        if seen[i][j]:
            continue
        seen[i][j] = True
        cells, q = [], deque([(i, j)])
        while q:
            a, b = q.popleft()
            cells.append((a, b))
            for da, db in D:
                u, v = a + da, b + db
                if 0 <= u < N and 0 <= v < M and not seen[u][v] and A[u][v] == A[i][j]:
                    seen[u][v] = True
                    q.append((u, v))
        for a, b in cells:
            size[a][b] = len(cells)

TURN = [(3, 1, 0, 5, 4, 2), (1, 5, 2, 3, 0, 4), (2, 1, 5, 0, 4, 3), (4, 0, 2, 3, 5, 1)]
dice = [1, 2, 3, 4, 5, 6]
r = c = d = total = 0
for _ in range(K):
    if not (0 <= r + D[d][0] < N and 0 <= c + D[d][1] < M):
        d = (d + 2) % 4
    r, c = r + D[d][0], c + D[d][1]
    dice = [dice[f] for f in TURN[d]]
    total += A[r][c] * size[r][c]
    if dice[5] > A[r][c]:
        d = (d + 1) % 4
    elif dice[5] < A[r][c]:
        d = (d - 1) % 4
print(total)
