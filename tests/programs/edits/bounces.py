n, m = map(int, input().split())
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
x = y = d = 0
for t in range(9):
    x += dx[d]
    y += dy[d]
